import { configAt } from '../../git/site.ts';
import { readFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { listRemotes } from './answers.ts';
import { nameOf } from './arguments.ts';
import type { Command, GitCall } from './git-call.ts';

export const config: Command = (git) => {
  const {
    operands,
    has,
    value: given,
  } = parseOptions(git.args, { values: '-f --file --blob -t --type --default --comment --value' });
  const file = given('-f --file');
  if (file) return { carries: readFile(git.call, git.file(file)).carries };
  // An alias is shell source, in which a variable is to stay as it is.
  const words = operands.map((arg) =>
    operands.some(({ text }) => text.startsWith('alias.')) ? arg.text : nameOf(arg),
  );
  const verb = words[0]?.includes('.') ? undefined : words.shift();
  const [key, value] = words;
  if (!key || has('--get --get-all --get-regexp --get-urlmatch --rename-section')) return;
  if (verb === 'unset' || has('--unset --unset-all')) git.emit({ kind: 'configure', key, value: undefined });
  else if (value !== undefined && (verb ?? 'set') === 'set')
    git.emit({ kind: 'configure', key, value, adds: has('--add --append') });
};

function renameRemote(git: GitCall, from: string, to: string | undefined): undefined {
  const key = `remote.${from}.url`;
  if (to) git.emit({ kind: 'configure', key: `remote.${to}.url`, value: configAt(git.site()).get(key) });
  git.emit({ kind: 'configure', key, value: undefined }, { kind: 'rename-remote', from, to });
}

export const remote: Command = (git) => {
  const { operands, value } = parseOptions(git.args, { values: '-t --track -m --master' });
  const [verb, name, url] = operands.map(nameOf);
  if (!verb) return listRemotes(git);
  if (name && /^(?:rename|remove|rm)$/.test(verb)) return renameRemote(git, name, url);
  if (verb !== 'add') return;
  git.emit({ kind: 'configure', key: `remote.${name}.url`, value: url });
  if (value('--mirror')?.text === 'push') git.emit({ kind: 'configure', key: `remote.${name}.mirror`, value: 'true' });
};
