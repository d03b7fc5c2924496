import type { Command } from 'commander';
import { type Finding, note, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { claudeCodeChecks } from '../../hosts/claude-code/doctor/checks.ts';
import { plural } from '../../lib/text.ts';
import { messageOf } from '../../lib/values.ts';
import { activity, failures, hasFiredLately } from '../doctor/activity.ts';
import { agentsOf, withoutBelay } from '../doctor/agents.ts';
import { samples } from '../doctor/samples.ts';
import { formatters, notifications, settings, versions } from '../doctor/setup.ts';
import { state } from '../doctor/state.ts';
import { undoStore } from '../doctor/undo.ts';
import { setupHere } from '../here.ts';
import { houseRules } from '../house-rules-check.ts';
import { restartFindings } from '../new-settings.ts';
import { printFindings } from '../output/findings.ts';
import { EXIT, print, printJson } from '../output/print.ts';

interface Options {
  notify?: true;
  json?: true;
}

type Check = (setup: Setup, checks: HostChecks) => Finding[] | Promise<Finding[]>;

const SHARED_SECTIONS: Record<string, Check[]> = {
  Settings: [settings],
  'House rules': [houseRules],
  Formatters: [formatters],
  State: [state, failures],
  Undo: [undoStore],
  'Your own hooks': [(_, checks) => checks.ownHooks(), () => restartFindings(setupHere())],
};

/** A guard that passes its trial protects nobody while the agent does not run it, so it gets no tick. */
function notInForce(findings: Finding[], { host }: Setup): Finding[] {
  return [
    warning(`Until the installation is fixed, do not rely on these guards in ${host.name}.`),
    ...findings.map((finding) => (finding.level === 'ok' ? note(finding.text) : finding)),
  ];
}

/** A check that breaks is a finding too, and the others still run. */
async function findingsOf(check: () => ReturnType<Check>, setup: Setup): Promise<Finding[]> {
  const attempt = async (): Promise<Finding[]> => check();
  const found = await attempt().catch((error) => [problem(`This could not be checked: ${messageOf(error)}`)]);
  return found.map((finding) => ({ ...finding, text: setup.secrets().mask(finding.text) }));
}

async function runDoctor(options: Options): Promise<void> {
  const here = setupHere();
  const shared = claudeCodeChecks(here.place);
  const { guarded, others } = agentsOf(here);
  const all: (Finding & { section: string })[] = [];
  async function report(section: string, list: (() => ReturnType<Check>)[]): Promise<Finding[]> {
    const findings = (await Promise.all(list.map((check) => findingsOf(check, here)))).flat();
    all.push(...findings.map((finding) => ({ section, ...finding })));
    if (!options.json && findings.length > 0) printFindings(section, findings);
    return findings;
  }

  for (const { setup, checks, loadedFolder } of guarded) {
    const suffix = setup.host.id === here.host.id ? '' : ` in ${setup.host.name}`;
    const installation = await report(`Installation${suffix}`, [
      () => versions(setup, checks),
      () => checks.installation(hasFiredLately(setup)),
      () => activity(setup, checks),
    ]);
    const isIdle = installation.some(({ level }) => level === 'problem');
    await report(`Guards${suffix}`, [
      async () => {
        const found = await samples(setup, checks, await loadedFolder());
        return isIdle ? notInForce(found, setup) : found;
      },
    ]);
  }
  await report(
    'Other agents',
    others.map((agent) => () => withoutBelay(agent)),
  );
  // Commands are named as the user's agent runs them.
  const setup = guarded[0]?.setup ?? here;
  const sections = options.notify ? { ...SHARED_SECTIONS, Notifications: [notifications] } : SHARED_SECTIONS;
  for (const [section, list] of Object.entries(sections))
    await report(
      section,
      list.map((check) => () => check(setup, shared)),
    );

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
