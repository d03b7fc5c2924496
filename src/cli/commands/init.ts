import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Command, Option } from 'commander';
import { userSettingsFile } from '../../core/settings/load.ts';
import {
  installFrom,
  isPlainAddress,
  marketplaceOf,
  pluginEntries,
} from '../../hosts/claude-code/doctor/installation.ts';
import { readStrictly } from '../../hosts/claude-code/install.ts';
import { wireInstallReminder } from '../../hosts/claude-code/install-reminder.ts';
import { MARKETPLACE, PLUGIN_ID } from '../../hosts/installer.ts';
import { statOf } from '../../lib/files.ts';
import { JsonFile } from '../../lib/json-file.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { setupHere } from '../here.ts';
import { saveProjectSettings } from '../new-settings.ts';
import { dim, print, type Span } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import { projectFile } from '../project-files.ts';
import { checksOf, type Placed, proposalsFor, stopGateOf } from '../proposals/index.ts';

const SCHEMA = 'belay.schema.json';

interface Options {
  global?: true;
  team?: true | string;
}

function propose(settings: JsonFile, proposals: Placed[]): void {
  const [commands, gate] = [checksOf(proposals), stopGateOf(proposals)];
  if (commands.length > 0) settings.set(['check'], { commands });
  if (Object.keys(gate).length > 0) settings.set(['stop-gate'], gate);
}

function printProposals(proposals: Placed[]): void {
  for (const folder of unique(proposals.map((proposal) => proposal.folder)).sort()) {
    print(`\nIn ${folder === '.' ? "the project's folder" : `${folder}/`}:`);
    const own = proposals.filter((proposal) => proposal.folder === folder);
    const rows = own.flatMap(({ glob, command, runs, unfit }): Span[][] => [
      unfit ? ['left out', `${command}, because ${unfit}`] : [glob ? 'after edits' : 'before a turn ends', command],
      ...(runs ? [['', dim(`which runs: ${oneLine(runs, 300)}`)]] : []),
    ]);
    printTable(rows, { indent: '  ' });
  }
  if (proposals.every(({ unfit }) => unfit)) return;
  print(`\nTry the commands once, since tests may need a database. They will run after ${ownCommand('trust')}.`);
}

function marketplaceSource(address: string): object {
  if (/^[./]/.test(address)) return { source: 'directory', path: address };
  return /^[\w-]+\/[\w.-]+$/.test(address) ? { source: 'github', repo: address } : { source: 'git', url: address };
}

/** Says which of the two hooks stay off, since nothing was found for them to run. */
function printGaps(proposals: Placed[], { project }: Place): void {
  const example = statOf(join(project, 'tsconfig.json'))
    ? '{ "glob": "*.{ts,tsx}", "command": "tsc --noEmit" }'
    : '{ "glob": "*.py", "command": "ruff check {files}" }';
  if (checksOf(proposals).length === 0)
    print(`\nFound no check to run after edits. To add one, put an entry such as ${example} into check.commands.`);
  if (Object.keys(stopGateOf(proposals)).length === 0)
    print('\nFound no tests to run before a turn ends. To add some, set stop-gate.command.');
}

/** The project's Claude Code settings with the plugin enabled and the start hook added, not yet saved. */
function withInstallReminder(url: true | string, { project }: Place): JsonFile {
  const file = join(project, '.claude', 'settings.json');
  const current = readStrictly(file);
  const id = pluginEntries([current])[0]?.id ?? PLUGIN_ID;
  const source = url === true ? marketplaceOf(id, [current]) : url;
  if (!isPlainAddress(source) || /^https?:\/\/[^/]*@/.test(source))
    throw new Error(
      `Give the git URL that teammates install Belay from, without a password: ${ownCommand('init --team URL')}`,
    );
  const settings = new JsonFile(file);
  // Claude Code's own command refuses to write this while the user has Belay from another source, such as `belay install`.
  if (id === PLUGIN_ID && source !== marketplaceOf(id, [current])) {
    settings.set(['extraKnownMarketplaces', MARKETPLACE, 'source'], marketplaceSource(source));
    settings.set(['enabledPlugins', id], true);
  }
  wireInstallReminder(settings, installFrom(source));
  return settings;
}

function writeStarter({ global, team }: Options): void {
  const { place } = setupHere();
  const reminder = team && withInstallReminder(team, place);
  const file = global ? userSettingsFile(place) : projectFile(place, 'belay.json', place.project);
  const isNew = !statOf(file);
  const settings = new JsonFile(file);
  if (settings.get(['$schema']) === undefined) settings.set(['$schema'], `./${SCHEMA}`, { first: true });
  // Commands in the user's own file would run in every project, and without approval.
  const mayPropose = isNew && file !== userSettingsFile(place);
  const proposed = mayPropose ? proposalsFor(place.project) : [];
  propose(settings, proposed);
  const schema = join(dirname(file), SCHEMA);
  // A copy, because the plugin's folder differs from one machine and version to the next.
  replaceFile(schema, readFileSync(shipped(SCHEMA)));
  settings.save();

  print(isNew ? `Wrote ${shownPath(file, place)}.` : `Kept the settings in ${shownPath(file, place)}.`);
  print(`Wrote ${shownPath(schema, place)}, which editors use to complete and validate the settings.`);
  if (reminder) {
    saveProjectSettings(reminder, place);
    print(
      `Wrote ${shownPath(reminder.path, place)}, which enables the plugin and warns teammates who have not installed it.`,
    );
  }
  printProposals(proposed);
  if (mayPropose) printGaps(proposed, place);
}

export function init(program: Command): void {
  program
    .command('init')
    .description("Write starter settings, with checks from the project's scripts")
    .option('-g, --global', 'your own settings, for every project')
    .addOption(
      new Option('--team [url]', 'enable the plugin in this project, and warn teammates who lack it').conflicts(
        'global',
      ),
    )
    .action(writeStarter);
}
