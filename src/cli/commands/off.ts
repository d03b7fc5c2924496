import { join } from 'node:path';
import type { Command } from 'commander';
import { switchFileIn } from '../../core/settings/switch.ts';
import { readText } from '../../lib/files.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { keepOutOfGit } from '../edits/git-exclude.ts';
import { setupHere } from '../here.ts';
import { knownNames } from '../names.ts';
import { dim, print } from '../output/print.ts';
import { switchedOff } from '../switch-text.ts';
import { whatIsOff } from '../what-is-off.ts';

function switchOff(typed: string[], options: { global?: true }): void {
  const setup = setupHere();
  const { configDir, mainProject } = setup.place;
  const names = knownNames(typed, setup);
  const file = switchFileIn(options.global ? configDir : join(mainProject, '.claude'));
  if (!options.global && file === switchFileIn(configDir))
    throw new Error("This folder's switch holds for every project. Add --global, or go to a project.");

  if (!options.global) keepOutOfGit(mainProject, 'hooks/disabled');
  replaceFile(file, names.length > 0 ? switchedOff(readText(file, 1), names) : '');

  for (const { summary } of whatIsOff(setupHere())) print(summary);
  print(dim(`To undo: ${['belay on', ...names, ...(options.global ? ['--global'] : [])].join(' ')}`));
}

export function off(program: Command): void {
  program
    .command('off')
    .description('Turn off every hook, or the named hooks and rules')
    .argument('[names...]', 'such as push-guard or bash-guard/discard-changes')
    .option('-g, --global', 'in every project')
    .action(switchOff);
}
