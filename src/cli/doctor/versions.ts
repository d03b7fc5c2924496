import { version } from '../../../package.json';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import type { Place } from '../../lib/paths/place.ts';
import { run } from '../../lib/process/run.ts';

async function versionOf(program: string, { home, env }: Place): Promise<string | undefined> {
  const { status, stdout } = await run({ program, args: ['--version'] }, { cwd: home, env, timeoutMs: 20_000 });
  return status === 'passed' ? /\d+\.\d+\.\d+/.exec(stdout.toString())?.[0] : undefined;
}

/** The programs as hooks would find them, on the PATH. */
export async function versions({ place, host }: Setup, { program }: HostChecks): Promise<Finding[]> {
  const [node, git, agent] = await Promise.all(['node', 'git', program].map((name) => versionOf(name, place)));
  const found = Object.entries({ Belay: version, Node: node, git, [host.name]: agent }).filter(([, is]) => is);
  const findings = [ok(found.map((pair) => pair.join(' ')).join(', '))];
  if (!(Number.parseInt(node ?? '', 10) >= 20))
    findings.push(problem(node ? `Node ${node} is too old.` : 'node is not on the PATH.', 'Install Node 20 or later.'));
  if (!git) findings.push(problem('git is not on the PATH, so calls that involve it are stopped.', 'Install git.'));
  if (!agent) findings.push(warning(`${program} is not on the PATH, so its version is unknown.`));
  return findings;
}
