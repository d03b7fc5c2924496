import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { userSettingsFile } from '../../core/settings/load.ts';
import { statOf } from '../../lib/files.ts';
import { JsonFile } from '../../lib/json-file.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { setupHere } from '../here.ts';
import { dim, print } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { projectFile } from '../project-files.ts';
import { type Proposals, proposalsFor } from '../proposals.ts';

const SCHEMA = 'belay.schema.json';

/** Adds the proposals, and returns them as rows. */
function propose(settings: JsonFile, { checks, test }: Proposals): string[][] {
  if (checks.length > 0) settings.set(['check'], { commands: checks });
  if (test) settings.set(['stop-gate'], { command: test });
  return [...checks.map(({ command }) => ['after edits', command]), ...(test ? [['before a turn ends', test]] : [])];
}

function writeStarter({ global }: { global?: true }): void {
  const { place, host } = setupHere();
  const file = global ? userSettingsFile(place) : projectFile(place, 'belay.json', place.project);
  const isNew = !statOf(file);
  const settings = new JsonFile(file);
  if (settings.get(['$schema']) === undefined) settings.set(['$schema'], `./${SCHEMA}`, { first: true });
  // Commands in the user's own file would run in every project, and without approval.
  const proposed = isNew && file !== userSettingsFile(place) ? propose(settings, proposalsFor(place.project)) : [];
  const schema = join(dirname(file), SCHEMA);
  // A copy, because the plugin's folder differs from one machine and version to the next.
  replaceFile(schema, readFileSync(shipped(SCHEMA)));
  settings.save();

  print(isNew ? `Wrote ${shownPath(file, place)}.` : `Kept the settings in ${shownPath(file, place)}.`);
  print(`Wrote ${shownPath(schema, place)}, from which editors complete and check them.`);
  if (proposed.length === 0) return;
  print("\nProposed from the project's own scripts:");
  printTable(proposed, { indent: '  ' });
  print(dim(`They will run once you approve them with ${host.command('trust')}.`));
}

export function init(program: Command): void {
  program
    .command('init')
    .description("Write starter settings, with checks from the project's scripts")
    .option('-g, --global', 'your own settings, for every project')
    .action(writeStarter);
}
