import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, type Command } from 'commander';
import { catalog } from '#generated/catalog';
import { RUNTIME_FILE } from '../../core/settings/own-hooks.ts';
import { readClaudeSettings } from '../../hosts/claude-code/doctor/settings-files.ts';
import { wire } from '../../hosts/claude-code/own-hook-wiring.ts';
import { statOf } from '../../lib/files.ts';
import { JsonFile } from '../../lib/json-file.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { setupHere } from '../here.ts';
import { awaitsRestart, NOT_LIVE, RESTART, saveProjectSettings } from '../new-settings.ts';
import { dim, print, styled } from '../output/print.ts';
import { printTable } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import { importHook } from '../own-hooks.ts';

const KINDS = ['guard', 'after-edit', 'stop'];

/** A file to copy from `dist/` into the hooks folder. */
interface Copy {
  from: string;
  to: string;
  about: string;
}

const SHARED: Copy[] = [
  { from: 'runtime.cjs', to: RUNTIME_FILE, about: 'runs it, with or without the plugin' },
  { from: 'templates/belay.d.ts', to: 'belay.d.ts', about: 'its types' },
];

const copiesOf = (name: string, kind: string): Copy[] => [
  { from: `templates/${kind}.mjs`, to: `${name}.mjs`, about: 'the hook: edit this' },
  { from: `templates/test/${kind}.mjs`, to: `test/${name}.mjs`, about: 'its test' },
];

function checkName(name: string, place: Place): void {
  if (!/^[a-z][a-z0-9-]{0,63}$/.test(name))
    throw new Error("A hook's name may contain only lowercase letters, digits and hyphens, such as no-deploy.");
  if (Object.hasOwn(catalog, name) || name === 'asks') throw new Error(`Belay itself uses the name ${name}.`);
  if (join(place.project, '.claude') === place.configDir) throw new Error('Run this in a project.');
}

async function makeHook(name: string, kind: string, { update }: { update?: true }): Promise<void> {
  const setup = setupHere();
  const { place } = setup;
  checkName(name, place);
  const folder = join(place.project, '.claude', 'hooks');
  const shown = (file: string): string => shownPath(join(folder, file), place);
  const copies = update ? [] : copiesOf(name, kind);
  const taken = copies.find(({ to }) => statOf(join(folder, to)));
  if (taken)
    throw new Error(
      `${shown(taken.to)} exists. Choose another name, or refresh its runtime file and settings with --update.`,
    );
  if (update && !statOf(join(folder, `${name}.mjs`))) throw new Error(`There is no ${shown(`${name}.mjs`)}.`);

  const settings = new JsonFile(join(place.project, '.claude', 'settings.json'));
  const hook = await (update ? importHook(folder, name) : importHook(shipped('templates'), kind));
  const events = wire({ ...hook, name }, settings);
  if (update && hook.rules && !statOf(join(folder, 'test', `${name}.mjs`)))
    copies.push(...copiesOf(name, 'guard').slice(1));
  for (const { from, to } of [...copies, ...SHARED]) replaceFile(join(folder, to), readFileSync(shipped(from)));
  // Last, since Claude Code takes up the wiring at once.
  saveProjectSettings(settings, place);

  const rows = [...copies, ...SHARED].map(({ to, about }) => [shown(to), dim(about)]);
  printTable([...rows, [shownPath(settings.path, place), dim(`runs it on ${events.join(', ')}`)]]);
  print(`\nTest it with: node --test ${shown(`test/${name}.mjs`)}`);
  if (hook.rules) print(`To include it in explain, approve it with: ${ownCommand('trust')}`);
  if (awaitsRestart(setup)) print(styled('yellow', `${RESTART} ${NOT_LIVE}`));
  const { fault } = readClaudeSettings(settings.path);
  if (fault) print(styled('yellow', `Claude Code ignores settings.json, and so this hook, while ${fault}.`));
}

export function newHook(program: Command): void {
  program
    .command('new')
    .description('Create your own hook from a template, and add it to settings.json')
    .argument('<name>', 'such as no-deploy')
    .addArgument(new Argument('[kind]', 'the template').choices(KINDS).default('guard'))
    .option('--update', 'keep the hook, and refresh its runtime file, types and settings')
    .action(makeHook);
}
