import { version } from '../../../package.json';
import { type Finding, note, ok, problem, warning } from '../../core/finding.ts';
import type { AgentChecks, HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { unapprovedCode } from '../../hooks/format/approval.ts';
import { formattersIn } from '../../hooks/format/detect.ts';
import { type ChannelResult, sendTestAlert } from '../../hooks/notify/send.ts';
import { OLDEST_NODE } from '../../hosts/claude-code/launch/failure.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { run } from '../../lib/process/run.ts';
import { mistakesIn, whatIsOff } from '../what-is-off.ts';

export async function versionOf(program: string, { home, env }: Place): Promise<string | undefined> {
  const { status, stdout } = await run({ program, args: ['--version'] }, { cwd: home, env, timeoutMs: 20_000 });
  return status === 'passed' ? /\d+\.\d+\.\d+/.exec(stdout.toString())?.[0] : undefined;
}

/** The programs as hooks would find them. They look for Node beyond the PATH, and this command runs on one that works. */
export async function versions({ place, host }: Setup, { program }: AgentChecks): Promise<Finding[]> {
  const [onPath, git, agent] = await Promise.all(['node', 'git', program].map((name) => versionOf(name, place)));
  const isUsable = Number.parseInt(onPath ?? '', 10) >= OLDEST_NODE;
  const node = isUsable ? onPath : process.versions.node;
  const found = Object.entries({ Belay: version, Node: node, git, [host.name]: agent }).filter(([, is]) => is);
  const findings = [ok(found.map((pair) => pair.join(' ')).join(', '))];
  if (!isUsable) {
    const cause = onPath ? `Node ${onPath} on the PATH is too old` : 'node is not on the PATH';
    findings.push(note(`${cause}, so the hooks use the Node that worked last, or one from the usual places.`));
  }
  if (!git) findings.push(problem('git is not on the PATH, so calls that involve it are stopped.', 'Install git.'));
  if (!agent) findings.push(warning(`${program} is not on the PATH, so its version is unknown.`));
  return findings;
}

export function settings(setup: Setup): Finding[] {
  const { place, host, settings } = setup;
  const approve = `Run ${host.command('trust')}.`;
  const findings = [
    ...mistakesIn(setup).map((text) => problem(text)),
    ...whatIsOff(setup).map(({ summary, remedy }) => warning(summary, remedy)),
    ...settings.untrusted.map(({ file, key }) =>
      warning(`${key} in ${shownPath(file, place)} is not approved, so it does not run.`, approve),
    ),
    ...settings.loosened.map(({ file, key }) => note(`${shownPath(file, place)} loosens ${key}.`)),
  ];
  return findings.length > 0 ? findings : [ok('The settings are valid, and nothing is off or waiting for approval.')];
}

export function formatters({ place, host }: Setup): Finding[] {
  const findings = formattersIn(place.cwd, place).map(({ name, config, program }) => {
    const configured = `${name} is set up by ${shownPath(config, place)}`;
    return program ? ok(`${configured}.`) : warning(`${configured}, but is not installed.`, `Install ${name}.`);
  });
  for (const { path } of unapprovedCode(place)) {
    const text = `${shownPath(path, place)} is not approved, so the formatter that would execute it does not run.`;
    findings.push(warning(text, `Run ${host.command('trust')}.`));
  }
  return findings.length > 0 ? findings : [note('No formatter is set up in this folder.')];
}

function findingOf({ channel, fault, sequence }: ChannelResult): Finding {
  if (fault) return problem(`The ${channel} notification failed: ${fault}`);
  if (sequence && !process.stderr.isTTY) return note('There is no terminal here to notify.');
  if (sequence) process.stderr.write(sequence);
  return ok(`A ${channel} notification was sent.`);
}

export async function notifications({ place, host, settingsOf, isOn }: Setup, checks: HostChecks): Promise<Finding[]> {
  const { env, unread } = checks.notifyEnv();
  const results = await sendTestAlert({ place: { ...place, env }, host }, settingsOf('notify'));
  const findings = results.map(findingOf);
  if (unread && !results.some(({ channel }) => channel === 'webhook')) findings.push(unread);
  if (results.length === 0) findings.push(warning('No notification channel is set.', 'See notify.via.'));
  if (!isOn('notify')) findings.push(warning('notify is off, so no real alert is sent.'));
  return findings;
}
