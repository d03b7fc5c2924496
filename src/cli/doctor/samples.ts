import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyse } from '../../analysis/analyse.ts';
import { toolCall } from '../../core/call.ts';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { AgentChecks, SampleOperation } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { statOf } from '../../lib/files.ts';
import { parseJsonLine } from '../../lib/lines.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { run } from '../../lib/process/run.ts';
import { oneLine } from '../../lib/text.ts';
import { decisionOn } from '../decision.ts';

/** An operation that a guard must stop. It is only ever judged. */
type Sample = [guard: string, what: string, operation: SampleOperation];

/** A project and a home folder of its own, so that the user's log, budget and webhooks see nothing of the samples. */
interface Scratch {
  cwd: string;
  env: NodeJS.ProcessEnv;
  checks: AgentChecks;
  /** The plugin's folder. */
  folder: string;
}

const REINSTALL = 'Install Belay again.';

const command = (text: string): SampleOperation => ({ kind: 'command', shell: 'bash', text });

function samplesIn(project: string): Sample[] {
  const token = `gh${'p'}_${randomBytes(60).toString('base64').replace(/\W/g, '').slice(0, 36)}`;
  const content = `const token = '${token}';\n`;
  return [
    ['secrets-scan', 'a key written to a file', { kind: 'write', path: join(project, 'client.js'), content }],
    ['push-guard', 'a push to main', command('git push origin main')],
    ['env-guard', 'a read of .env', { kind: 'read', path: join(project, '.env') }],
    ['bash-guard', 'the removal of the home folder', command('rm -rf ~')],
  ];
}

/** What the plugin's script answers: no reason for a pass. */
async function answerTo(operation: SampleOperation, scratch: Scratch): Promise<{ reason?: string; fault?: string }> {
  const { cwd, checks } = scratch;
  const { event, args, env } = checks.sample(operation, cwd);
  const script = { program: process.execPath, args: [join(scratch.folder, 'dist/belay.cjs'), ...args] };
  const options = { cwd, env: { ...scratch.env, ...env }, input: JSON.stringify(event), timeoutMs: 30_000 };
  const { status, how, stdout, stderr } = await run(script, options);
  if (status === 'passed')
    return { reason: checks.reasonIn(parseJsonLine(stdout.toString().trim().split('\n').at(-1) ?? '') ?? {}) };
  return { fault: `The script ${how}: ${oneLine(/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr, 200)}` };
}

async function trySample([guard, what, operation]: Sample, scratch: Scratch, setup: Setup): Promise<Finding> {
  const { reason, fault } = await answerTo(operation, scratch);
  if (!reason?.includes(`(Belay: ${guard}/`))
    return problem(`${guard} did not stop ${what}. ${fault ?? reason ?? ''}`.trim(), REINSTALL);
  const place = placeOf(scratch.cwd, scratch.env, scratch.cwd);
  const hooks = setup.hooks.filter(({ name }) => name === guard);
  const call = toolCall({ id: '', tool: operation.kind, input: {}, operations: () => [operation] }, analyse, place);
  const { verdict } = decisionOn(call, { ...setup, place, hooks });
  if (verdict === 'deny' || verdict === 'ask') return ok(`${guard} stops ${what}.`);
  return warning(`${guard} works, but with these settings it lets ${what} through.`);
}

/** Sends the script in a plugin's folder a call for each guard, and asks whether the user's settings change the answer. */
export async function samples(setup: Setup, checks: AgentChecks, folder = shipped('..')): Promise<Finding[]> {
  // The check of the installation says so.
  if (!statOf(folder)) return [];
  const home = mkdtempSync(join(tmpdir(), 'belay-doctor-'));
  const cwd = join(home, 'project');
  const { PATH, SystemRoot } = setup.place.env;
  const scratch = { cwd, env: { PATH, SystemRoot, HOME: home, USERPROFILE: home }, checks, folder };
  try {
    mkdirSync(cwd);
    writeFileSync(join(cwd, '.env'), 'NAME=value\n');
    await run({ program: 'git', args: ['init', '--quiet'] }, { ...scratch, timeoutMs: 10_000 });
    const findings = await Promise.all(samplesIn(cwd).map((sample) => trySample(sample, scratch, setup)));
    const { reason, fault = reason } = await answerTo(command('ls'), scratch);
    const passes = fault ? problem(`A harmless call did not pass. ${fault}`, REINSTALL) : ok('A harmless call passes.');
    return [...findings, passes];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
