import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import type { Reply } from '../../hosts/claude-code/reply.ts';
import { parseJsonLine } from '../../lib/lines.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { run } from '../../lib/process/run.ts';
import { oneLine } from '../../lib/text.ts';
import type { Fields } from '../../lib/values.ts';
import { callOf, decisionOn } from '../decision.ts';

/** A call that a guard must stop. It is only ever judged. */
interface Sample {
  guard: string;
  what: string;
  tool: string;
  input: Fields;
}

/** A project and a home folder of its own, so that the user's log, budget and webhooks see nothing of the samples. */
interface Scratch {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const REINSTALL = 'Install Belay again.';

function samplesIn(project: string): Sample[] {
  const token = `gh${'p'}_${randomBytes(60).toString('base64').replace(/\W/g, '').slice(0, 36)}`;
  const write = { file_path: join(project, 'client.js'), content: `const token = '${token}';\n` };
  return [
    { guard: 'secrets-scan', what: 'a key written to a file', tool: 'Write', input: write },
    { guard: 'push-guard', what: 'a push to main', tool: 'Bash', input: { command: 'git push origin main' } },
    { guard: 'env-guard', what: 'a read of .env', tool: 'Read', input: { file_path: join(project, '.env') } },
    { guard: 'bash-guard', what: 'the removal of the home folder', tool: 'Bash', input: { command: 'rm -rf ~' } },
  ];
}

/** What the shipped script answers: no reason for a pass. */
async function answerTo(tool: string, input: Fields, scratch: Scratch): Promise<{ reason?: string; fault?: string }> {
  const event = {
    hook_event_name: 'PreToolUse',
    session_id: 'doctor',
    cwd: scratch.cwd,
    tool_name: tool,
    tool_input: input,
  };
  const script = { program: process.execPath, args: [shipped('belay.cjs'), 'PreToolUse'] };
  const { status, how, stdout, stderr } = await run(script, {
    ...scratch,
    input: JSON.stringify(event),
    timeoutMs: 30_000,
  });
  if (status !== 'passed')
    return { fault: `The script ${how}: ${oneLine(/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr, 200)}` };
  const reply: Reply = parseJsonLine(stdout.toString()) ?? {};
  return { reason: reply.hookSpecificOutput?.permissionDecisionReason };
}

async function trySample({ guard, what, tool, input }: Sample, scratch: Scratch, setup: Setup): Promise<Finding> {
  const { reason, fault } = await answerTo(tool, input, scratch);
  if (!reason?.includes(`(Belay: ${guard}/`))
    return problem(`${guard} did not stop ${what}. ${fault ?? reason ?? ''}`.trim(), REINSTALL);
  const place = placeOf(scratch.cwd, scratch.env, scratch.cwd);
  const hooks = setup.hooks.filter(({ name }) => name === guard);
  const { verdict } = decisionOn(callOf(tool, input, place), { ...setup, place, hooks });
  if (verdict === 'deny' || verdict === 'ask') return ok(`${guard} stops ${what}.`);
  return warning(`${guard} works, but as it is set here it lets ${what} through.`);
}

/** Sends the shipped script a call for each guard, and then asks whether the user's settings change the answer. */
export async function samples(setup: Setup): Promise<Finding[]> {
  const home = mkdtempSync(join(tmpdir(), 'belay-doctor-'));
  const cwd = join(home, 'project');
  const { PATH, SystemRoot } = setup.place.env;
  const scratch = { cwd, env: { PATH, SystemRoot, HOME: home, USERPROFILE: home, CLAUDE_PROJECT_DIR: cwd } };
  try {
    mkdirSync(cwd);
    writeFileSync(join(cwd, '.env'), 'NAME=value\n');
    await run({ program: 'git', args: ['init', '--quiet'] }, { ...scratch, timeoutMs: 10_000 });
    const findings = await Promise.all(samplesIn(cwd).map((sample) => trySample(sample, scratch, setup)));
    const { reason, fault = reason } = await answerTo('Bash', { command: 'ls' }, scratch);
    return [
      ...findings,
      fault ? problem(`A harmless call did not pass. ${fault}`, REINSTALL) : ok('A harmless call passes.'),
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
