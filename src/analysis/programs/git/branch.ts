import { HEADS, REMOTES, TAGS } from '../../../lib/git/names.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { currentBranch, listBranches } from './answers.ts';
import { nameOf } from './arguments.ts';
import type { Command } from './git-call.ts';

const FILTERS = '--contains --no-contains --merged --no-merged --points-at';

export function tracksOf({ has }: Parsed): boolean | undefined {
  return has('--no-track') ? false : has('-t --track') || undefined;
}

export const branch: Command = (git) => {
  const flags =
    '--delete --move --copy --force --remotes --all --list --show-current --track --no-track --unset-upstream';
  const parsed = parseOptions(git.args, { values: `-u --set-upstream-to --sort --format ${FILTERS}`, flags });
  const { has } = parsed;
  const names = parsed.operands.map(nameOf);
  const [first, second] = names;
  const abandons = has('-D -f --force');
  if (has('--show-current')) return currentBranch(git, (name) => name ?? '');
  if (has('-d -D --delete')) {
    const prefix = has('-r --remotes') ? REMOTES : HEADS;
    for (const name of names) git.emit({ kind: 'set-ref', ref: prefix + name, to: undefined, abandons });
  } else if (has('-u --set-upstream-to --unset-upstream')) {
    const upstream = parsed.value('-u --set-upstream-to');
    git.emit({ kind: 'track', branch: first, upstream: upstream && nameOf(upstream) });
  } else if (!first || has(`-l --list -a --all -r --remotes --edit-description ${FILTERS}`)) {
    return listBranches(git);
  } else if (has('-m -M --move -c -C --copy')) {
    git.emit({ kind: 'rename-branch', from: second && first, to: second ?? first, keepsOld: has('-c -C --copy') });
  } else {
    git.emit({ kind: 'set-ref', ref: HEADS + first, to: second ?? 'HEAD', abandons, tracks: tracksOf(parsed) });
  }
};

export const tag: Command = (git) => {
  const { operands, has } = parseOptions(git.args, {
    values: `-m --message -F --file -u --local-user --sort --format ${FILTERS}`,
  });
  const [name, to = 'HEAD'] = operands.map(nameOf);
  if (!name || has(`-l --list -n -v --verify -d --delete ${FILTERS}`)) return;
  git.emit({ kind: 'set-ref', ref: TAGS + name, to, abandons: false });
};

export const updateRef: Command = (git) => {
  const { operands, has } = parseOptions(git.args, { values: '-m' });
  const [ref, to] = operands.map(nameOf);
  if (ref) git.emit({ kind: 'set-ref', ref, to: has('-d') ? undefined : to, abandons: ref !== 'HEAD' });
};
