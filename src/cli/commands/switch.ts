import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { namesInSwitch, switchFileIn } from '../../core/settings/switch.ts';
import { readText } from '../../lib/files.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { setupHere } from '../here.ts';
import { knownNames } from '../names.ts';
import { dim, EXIT, print } from '../output/print.ts';
import { ownCommand } from '../own-command.ts';
import { ownHookNames } from '../own-hooks.ts';
import { keepOutOfGit } from '../project-files.ts';
import { covers, switchedOff, switchedOn } from '../switch-text.ts';
import { whatIsOff } from '../what-is-off.ts';

function switchOff(typed: string[], options: { global?: true }): void {
  const setup = setupHere();
  const { configDir, mainProject } = setup.place;
  const names = knownNames(typed, setup);
  const file = switchFileIn(options.global ? configDir : join(mainProject, '.claude'));
  if (!options.global && file === switchFileIn(configDir))
    throw new Error('The switch file in this folder applies to every project. Add --global, or go to a project.');

  if (!options.global) keepOutOfGit(mainProject, 'hooks/disabled');
  replaceFile(file, names.length > 0 ? switchedOff(readText(file, 1), names) : '');

  for (const { summary } of whatIsOff(setupHere())) print(summary);
  print(dim(`To undo: ${[ownCommand('on'), ...names, ...(options.global ? ['--global'] : [])].join(' ')}`));
}

export function off(program: Command): void {
  program
    .command('off')
    .description('Turn off every hook, or the named hooks and rules')
    .argument('[names...]', 'such as push-guard or bash-guard/discard-changes')
    .option('-g, --global', 'in every project')
    .action(switchOff);
}

function report(names: string[]): void {
  const sources = whatIsOff(setupHere());
  const isOff = (name: string): boolean =>
    sources.some((source) => source.names === 'all' || source.names.some((entry) => covers(entry, name)));
  const turnedOn = names.filter((name) => !isOff(name));
  if (sources.length === 0) print('Nothing is switched off.');
  else if (turnedOn.length > 0) print(`On: ${turnedOn.join(', ')}.`);
  for (const { summary, remedy } of sources) print(summary, ' ', dim(remedy));
  if (names.length > 0 ? names.some(isOff) : sources.length > 0) process.exitCode = EXIT.found;
}

function switchOn(typed: string[], options: { global?: true }): void {
  const setup = setupHere();
  const { place } = setup;
  const texts = setup.switch.files
    .filter(({ file }) => (file === switchFileIn(place.configDir)) === Boolean(options.global))
    .map(({ file }) => ({ file, text: readText(file, 1) ?? '' }));
  // A misspelt name in the file can be taken out too.
  const listed = texts.flatMap(({ text }) => namesInSwitch(text));
  const names = knownNames(typed, setup, listed);
  const own = ownHookNames(place).map((name) => [name, { rules: {}, settings: {} }]);
  const catalog = { ...Object.fromEntries(own), ...setup.catalog };

  for (const { file, text } of texts) {
    const edited = names.length > 0 ? switchedOn(text, names, catalog) : undefined;
    if (edited === undefined) rmSync(file);
    else if (edited !== text) replaceFile(file, edited);
  }
  report(names);
}

export function on(program: Command): void {
  program
    .command('on')
    .description('Turn every hook back on, or the named hooks and rules')
    .argument('[names...]', 'hooks and rules')
    .option('-g, --global', 'in the switch file of the home folder')
    .action(switchOn);
}
