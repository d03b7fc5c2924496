import type { Command } from 'commander';
import { type Finding, note, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { claudeCodeChecks } from '../../hosts/claude-code/doctor/checks.ts';
import { plural } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import { activity, failures, hasFiredLately } from '../doctor/activity.ts';
import { samples } from '../doctor/samples.ts';
import { formatters, notifications, settings, versions } from '../doctor/setup.ts';
import { state } from '../doctor/state.ts';
import { undoStore } from '../doctor/undo.ts';
import { setupHere } from '../here.ts';
import { bold, dim, EXIT, print, printJson, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';

interface Options {
  notify?: true;
  json?: true;
}

type Check = (setup: Setup, checks: HostChecks) => Finding[] | Promise<Finding[]>;

const SECTIONS: Record<string, Check[]> = {
  Installation: [versions, ({ place }, checks) => checks.installation(hasFiredLately(place)), activity],
  Guards: [samples],
  Settings: [settings],
  Formatters: [formatters],
  State: [state, failures],
  Undo: [undoStore],
  'Your own hooks': [(_, checks) => checks.ownHooks()],
};

const MARKS: Record<Finding['level'], Span> = {
  ok: styled('green', '✓'),
  note: dim('·'),
  warning: styled('yellow', '!'),
  problem: styled('red', '✗'),
};

/** A guard that passes its trial protects nobody while the agent does not run it, so it gets no tick. */
function notInForce(findings: Finding[], { host }: Setup): Finding[] {
  return [
    warning(`Until the installation is put right, do not count on any of these in ${host.name}.`),
    ...findings.map((finding) => (finding.level === 'ok' ? note(finding.text) : finding)),
  ];
}

/** A check that breaks is a finding too, and the others still run. */
async function findingsOf(check: Check, setup: Setup, checks: HostChecks): Promise<Finding[]> {
  const attempt = async (): Promise<Finding[]> => check(setup, checks);
  const found = await attempt().catch((error) => [problem(`This could not be checked: ${messageOf(error)}`)]);
  return found.map((finding) => ({ ...finding, text: setup.secrets().mask(finding.text) }));
}

function printSection(title: string, findings: Finding[]): void {
  const rows = findings.flatMap(({ level, text, fix }) => [[MARKS[level], text], ...(fix ? [['', dim(fix)]] : [])]);
  print(bold(title));
  printTable(rows, { indent: ' ' });
}

async function runDoctor(options: Options): Promise<void> {
  const setup = setupHere();
  const checks = claudeCodeChecks(setup.place);
  const sections = options.notify ? { ...SECTIONS, Notifications: [notifications] } : SECTIONS;
  const all: (Finding & { section: string })[] = [];
  for (const [section, list] of Object.entries(sections)) {
    const found = (await Promise.all(list.map((check) => findingsOf(check, setup, checks)))).flat();
    // Only the installation is checked before the guards.
    const isIdle = section === 'Guards' && all.some(({ level }) => level === 'problem');
    const findings = isIdle ? notInForce(found, setup) : found;
    all.push(...findings.map((finding) => ({ section, ...finding })));
    if (!options.json) printSection(section, findings);
  }
  const count = (level: Finding['level']): number => all.filter((finding) => finding.level === level).length;
  const [problems, warnings] = [count('problem'), count('warning')];
  if (problems > 0) process.exitCode = EXIT.found;
  const counts = `${plural(problems, 'problem')}, ${plural(warnings, 'warning')}.`;
  if (options.json) printJson({ problems, warnings, findings: all });
  else print('\n', problems + warnings > 0 ? counts : 'All is well.');
}

export function doctor(program: Command): void {
  program
    .command('doctor')
    .description('Check that the guards, and your own hooks, really work')
    .option('--notify', 'send a test notification too')
    .option('--json', 'print JSON')
    .action(runDoctor);
}
