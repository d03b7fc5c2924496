import { parseOptions } from '../../options.ts';
import type { Command } from './git-call.ts';
import { entryOf } from './stash.ts';

/** The list of stashes is the reflog of this ref. */
const STASH = /^(?:refs\/)?stash(?:@|$)/;

export const reflog: Command = (git) => {
  const { operands, values, has } = parseOptions(git.args, { values: '--expire --expire-unreachable' });
  const [verb, ...refs] = operands;
  if (has('-n --dry-run')) return;
  const isTotal = values('--expire --expire-unreachable').some(({ text }) => /^(now|all|0)$/.test(text));
  const empties = verb?.text === 'drop' || (verb?.text === 'expire' && isTotal);
  const stashes = refs.filter(({ text }) => STASH.test(text));
  if (verb?.text === 'delete')
    for (const ref of stashes) git.emit({ kind: 'unstash', entry: entryOf(ref), applies: false, drops: true });
  if (!empties) return;
  if (has('--all') || stashes.length > 0) git.emit({ kind: 'unstash', entry: 'all', applies: false, drops: true });
  if (has('--all') || stashes.length < refs.length) git.emit({ kind: 'expire-reflog' });
};
