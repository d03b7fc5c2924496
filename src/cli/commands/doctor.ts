import type { Command } from 'commander';
import { type Finding, problem, warning } from '../../core/finding.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { ownHooks } from '../../hosts/claude-code/doctor/hook-shapes.ts';
import { installation } from '../../hosts/claude-code/doctor/installation.ts';
import { claudeSettingsOf } from '../../hosts/claude-code/doctor/settings-files.ts';
import { plural } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import { activity, failures, hasFiredLately } from '../doctor/activity.ts';
import { formatters } from '../doctor/formatters.ts';
import { notifications } from '../doctor/notifications.ts';
import { samples } from '../doctor/samples.ts';
import { settings } from '../doctor/settings.ts';
import { state } from '../doctor/state.ts';
import { versions } from '../doctor/versions.ts';
import { EXIT } from '../exit.ts';
import { setupHere } from '../here.ts';
import { jsonOption } from '../options.ts';
import { bold, dim, print, printJson, type Span, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';

interface Options {
  notify?: true;
  json?: true;
}

type Check = () => Finding[] | Promise<Finding[]>;

const MARKS: Record<Finding['level'], Span> = {
  ok: styled('green', '✓'),
  note: dim('·'),
  warning: styled('yellow', '!'),
  problem: styled('red', '✗'),
};

const NOT_IN_FORCE = warning('Until the installation is put right, do not count on any of these in Claude Code.');

/** A guard that passes its trial protects nobody while Claude Code does not run it, so it gets no tick. */
function withoutTicks(findings: Finding[]): Finding[] {
  return findings.map((finding) => (finding.level === 'ok' ? { ...finding, level: 'note' } : finding));
}

function sectionsOf(setup: Setup, { notify }: Options): Record<string, Check[]> {
  const { place } = setup;
  const claude = claudeSettingsOf(place);
  return {
    Installation: [
      () => versions(place),
      () => installation(claude, place, hasFiredLately(place)),
      () => activity(place),
    ],
    Guards: [() => samples(setup)],
    Settings: [() => settings(setup)],
    Formatters: [() => formatters(setup)],
    State: [() => state(place), () => failures(place)],
    'Your own hooks': [() => ownHooks(claude, place)],
    ...(notify && { Notifications: [() => notifications(claude, setup)] }),
  };
}

/** A check that breaks is a finding too, and the others still run. */
async function findingsOf(checks: Check[], { secrets }: Setup): Promise<Finding[]> {
  const attempts = checks.map(async (check) => check());
  const found = await Promise.all(
    attempts.map((attempt) => attempt.catch((error) => [problem(`This could not be checked: ${messageOf(error)}`)])),
  );
  return found.flat().map((finding) => ({ ...finding, text: secrets().mask(finding.text) }));
}

function printSection(title: string, findings: Finding[]): void {
  const rows = findings.flatMap(({ level, text, fix }) => [[MARKS[level], text], ...(fix ? [['', dim(fix)]] : [])]);
  print(bold(title));
  printTable(rows, { indent: ' ' });
}

async function runDoctor(options: Options): Promise<void> {
  const setup = setupHere();
  const all: (Finding & { section: string })[] = [];
  for (const [section, checks] of Object.entries(sectionsOf(setup, options))) {
    const found = await findingsOf(checks, setup);
    // Only the installation is checked before the guards.
    const isIdle = section === 'Guards' && all.some(({ level }) => level === 'problem');
    const findings = isIdle ? [NOT_IN_FORCE, ...withoutTicks(found)] : found;
    all.push(...findings.map((finding) => ({ section, ...finding })));
    if (!options.json) printSection(section, findings);
  }
  const count = (level: Finding['level']): number => all.filter((finding) => finding.level === level).length;
  const [problems, warnings] = [count('problem'), count('warning')];
  if (problems > 0) process.exitCode = EXIT.found;
  if (options.json) printJson({ problems, warnings, findings: all });
  else
    print(
      '\n',
      problems + warnings > 0 ? `${plural(problems, 'problem')}, ${plural(warnings, 'warning')}.` : 'All is well.',
    );
}

export function doctor(program: Command): void {
  program
    .command('doctor')
    .description('Check that the guards, and your own hooks, really work')
    .option('--notify', 'send a test notification too')
    .addOption(jsonOption())
    .action(runDoctor);
}
