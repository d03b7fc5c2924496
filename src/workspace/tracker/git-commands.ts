import { resolve } from 'node:path';
import type { Effect, Run } from '../../core/effect.ts';
import type { ReflogEntry } from '../../lib/git/state.ts';

/** A command that may change HEAD, a branch, the index or the stash. */
export interface GitCommand {
  folder: string;
  /** Git's subcommand. */
  name: string;
  args: string[];
}

const CHANGING =
  /^(?:add|am|apply|bisect|branch|checkout|cherry-pick|commit|filter-branch|filter-repo|merge|mv|pull|rebase|reset|restore|revert|rm|stage|stash|switch|symbolic-ref|update-index|update-ref)$/;
const TAKES_VALUE = /^(?:-C|-c|--git-dir|--work-tree|--namespace|--config-env)$/;

/** The command behind an effect, for one that an alias hides. */
const NAME_BY_KIND: Partial<Record<Effect['kind'], string>> = {
  stage: 'add',
  commit: 'commit',
  restore: 'reset',
  switch: 'checkout',
  stash: 'stash',
  unstash: 'stash',
  merge: 'pull',
  'cherry-pick': 'cherry-pick',
  'set-ref': 'branch',
};

function subcommandOf(args: string[], cwd: string): GitCommand | undefined {
  let folder = cwd;
  while (args[0]?.startsWith('-')) {
    const option = args.shift() ?? '';
    const value = TAKES_VALUE.test(option) ? args.shift() : undefined;
    if (option === '-C' && value) folder = resolve(folder, value);
  }
  const name = args.shift() ?? '';
  return CHANGING.test(name) && !(name === 'stash' && /^(?:list|show)$/.test(args[0] ?? ''))
    ? { folder, name, args }
    : undefined;
}

function commandOf({ program, args: parsed, cwd, where }: Run): GitCommand | undefined {
  if (!cwd || where) return undefined;
  const args = parsed.map(({ text }) => text);
  if (program === 'git-filter-repo') return { folder: cwd, name: 'filter-repo', args };
  if (program === 'gh' && args[0] === 'pr' && args[1] === 'checkout') return { folder: cwd, name: 'gh', args };
  return program === 'git' ? subcommandOf(args, cwd) : undefined;
}

export function gitCommandsOf(effects: readonly Effect[]): GitCommand[] {
  const commands: GitCommand[] = [];
  let alias: string[] | undefined;
  for (const effect of effects) {
    if (effect.kind === 'run') {
      const command = commandOf(effect);
      if (command) commands.push(command);
      alias = command ? undefined : effect.args.map(({ text }) => text);
    }
    const name = NAME_BY_KIND[effect.kind];
    if (alias && name && 'site' in effect && effect.site.cwd)
      commands.push({ folder: effect.site.cwd, name, args: alias });
  }
  return commands;
}

/** For a call that changes no file, as `git add` and `git branch` do not. */
export const changesGit = (effects: readonly Effect[] = []): boolean =>
  effects.some(({ kind }) => kind === 'stage' || kind === 'set-ref' || kind === 'rename-branch');

export const rewritesHistory = ({ name }: GitCommand): boolean => name.startsWith('filter-');

/** By the first word of a reflog's message, the other commands that write such an entry. */
const ALSO_WRITTEN_BY: Record<string, string> = {
  checkout: 'switch bisect stash rebase gh',
  branch: 'checkout switch',
  reset: 'stash merge cherry-pick revert am rebase pull gh',
  merge: 'pull gh',
  rebase: 'pull',
  '': 'update-ref symbolic-ref',
};

const actionOf = ({ message }: ReflogEntry): string => /^[\w-]*/.exec(message)?.[0].toLowerCase() ?? '';

/** Whether the commands account for all that HEAD's log has gained, so that nobody else has moved it meanwhile. */
export function explains(commands: readonly GitCommand[], entries: readonly ReflogEntry[]): boolean {
  const isWritten = (action: string): boolean =>
    commands.some(({ name }) => name === action || ALSO_WRITTEN_BY[action]?.split(' ').includes(name));
  const committers = commands.filter(({ name, args }) => name === 'commit' || args.includes('--continue'));
  const actions = entries.map(actionOf);
  return (
    actions.filter((action) => action === 'commit').length <= committers.length &&
    actions.every((action) => action === 'commit' || isWritten(action))
  );
}

/** Whether an entry's commit was made then, and not only moved to. */
export const makesCommit = (entry: ReflogEntry): boolean =>
  /^(?:commit|cherry-pick|revert|am)$/.test(actionOf(entry)) ||
  /^[^:]*(?:\((?:pick|reword|squash|fixup|continue)\):|: Merge made)/.test(entry.message);
