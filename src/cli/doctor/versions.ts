import { version } from '../../../package.json';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { Place } from '../../lib/paths/place.ts';
import { run } from '../../lib/process/run.ts';

async function versionOf(program: string, { home, env }: Place): Promise<string | undefined> {
  const { status, stdout } = await run({ program, args: ['--version'] }, { cwd: home, env, timeoutMs: 20_000 });
  return status === 'passed' ? /\d+\.\d+\.\d+/.exec(stdout.toString())?.[0] : undefined;
}

/** The programs as hooks would find them, on the PATH. */
export async function versions(place: Place): Promise<Finding[]> {
  // Inside Claude Code, the variable names the program that is running.
  const programs = ['node', 'git', place.env.CLAUDE_CODE_EXECPATH || 'claude'];
  const [node, git, claude] = await Promise.all(programs.map((program) => versionOf(program, place)));
  const found = Object.entries({ Belay: version, Node: node, git, 'Claude Code': claude }).filter(([, is]) => is);
  const findings = [ok(found.map((pair) => pair.join(' ')).join(', '))];
  if (!(Number.parseInt(node ?? '', 10) >= 20))
    findings.push(problem(node ? `Node ${node} is too old.` : 'node is not on the PATH.', 'Install Node 20 or later.'));
  if (!git) findings.push(problem('git is not on the PATH, so calls that involve it are stopped.', 'Install git.'));
  if (!claude) findings.push(warning('claude is not on the PATH, so its version is unknown.'));
  return findings;
}
