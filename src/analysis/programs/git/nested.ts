import type { Arg } from '../../../core/effect.ts';
import { parseOptions } from '../../options.ts';
import type { Output } from '../../program.ts';
import { joinedOutputs } from '../../values.ts';
import { DISCARD_ALL } from './discard.ts';
import type { Command, GitCall } from './git-call.ts';

function forEach(git: GitCall, args: Arg[]): Output {
  const [command, ...rest] = parseOptions(args, { stopAtOperand: true }).operands;
  if (!command) return {};
  // Where there is none now, an earlier command may bring some.
  const folders = git.submodules();
  const places = folders.length > 0 ? folders : [undefined];
  return joinedOutputs(places.map((folder) => git.in(folder).runScript(command.text, rest)));
}

export const submodule: Command = (git) => {
  const [verb, ...args] = parseOptions(git.args, { stopAtOperand: true }).operands;
  if (verb?.text === 'foreach') return forEach(git, args);
  const { operands, has } = parseOptions(args, { values: '-j --jobs --depth --reference' });
  if (!has('-f --force')) return;
  if (verb?.text === 'deinit') git.emit({ kind: 'drop-checkout', paths: () => git.submodules(operands) });
  if (verb?.text === 'update') for (const folder of git.submodules(operands)) git.in(folder).emit(DISCARD_ALL);
};

export const bisect: Command = ({ args: [verb, ...argv], call, cwd }) =>
  verb?.text === 'run' ? call.run(argv, { cwd: cwd ?? null }) : undefined;
