import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Setup } from '../../core/runtime/setup.ts';
import { userSettingsFile } from '../../core/settings/load.ts';
import type { Step } from '../../hosts/installer.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { installFolder } from '../../lib/install-folder.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { allAgents, isPresent } from '../doctor/agents.ts';
import { setupHere } from '../here.ts';
import { faultIn, isAgreed, type Part, partFor } from '../install/plan.ts';
import { print } from '../output/print.ts';

const DATA = 'the log, approvals, backups of settings, and the files that undo saved, which may include copies of .env';

function deletion(folder: string, contents: string, place: Place): Step {
  const run = (): void => {
    // The folder may be a link, whose removal would delete nothing.
    for (const path of [...namesIn(folder).map((name) => join(folder, name)), folder])
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  return { text: `Delete ${shownPath(folder, place)}, which holds ${contents}.`, run };
}

function printWhatRemains(place: Place): void {
  const [data, settings] = [place.stateDir, userSettingsFile(place)];
  if (statOf(data)) {
    print(`${shownPath(data, place)} remains. It holds ${DATA}.`);
    print('To delete it, remove that folder, or run this command with --purge.');
  }
  if (statOf(settings)) print(`Your settings remain in ${shownPath(settings, place)}.`);
  print("Belay's files in your projects' .claude folders were not touched.");
}

async function planFor(setup: Setup, purge: boolean | undefined): Promise<Part[]> {
  const { place } = setup;
  const time = new Date();
  const parts: Part[] = [];
  for (const agent of allAgents(setup)) {
    const program = (await isPresent(agent)) ? agent.checks.program : undefined;
    parts.push(partFor(agent, await agent.installer.planUninstall(program), time));
  }
  // The files go last, because a hook that names a missing folder stops every call.
  const folders = [
    ...(statOf(installFolder(place)) ? [deletion(installFolder(place), 'the plugin', place)] : []),
    ...(purge ? [deletion(place.stateDir, DATA, place)] : []),
  ];
  return [...parts, { title: 'Belay', steps: folders }].filter(({ steps }) => steps.length > 0);
}

async function uninstallBelay({ yes, purge }: { yes?: true; purge?: true }): Promise<void> {
  const setup = setupHere();
  const parts = await planFor(setup, purge);
  if (parts.length > 0 && !(await isAgreed(parts, yes))) return;
  for (const part of parts) {
    const fault = await faultIn(part);
    if (fault) throw new Error(`${fault}\nBelay is not fully removed. Correct that, and run this command again.`);
  }
  const done = 'Belay is uninstalled. Restart any agent that is running, since it may stop every call until then.';
  print(parts.length > 0 ? done : 'Belay is not installed.');
  printWhatRemains(setup.place);
}

export function uninstall(program: Command): void {
  program
    .command('uninstall')
    .description('Remove Belay from every agent')
    .option('--purge', "delete Belay's data too: the log, and the files that undo saved")
    .option('-y, --yes', 'do not ask first')
    .action(uninstallBelay);
}
