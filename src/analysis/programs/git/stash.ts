import type { Arg } from '../../../core/effect.ts';
import type { Unstash } from '../../../lib/git/actions.ts';
import { HEADS } from '../../../lib/git/names.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { isOn, nameOf, pathOperands } from './arguments.ts';
import type { Command, GitCall } from './git-call.ts';

export function entryOf(arg: Arg | undefined): Unstash['entry'] {
  const place = arg ? /^(?:(?:refs\/)?stash@\{)?(\d{1,4})\}?$/.exec(arg.text)?.[1] : '0';
  return place === undefined ? 'all' : Number(place);
}

function save(git: GitCall, parsed: Parsed, paths: Arg[]): void {
  // With these, some of the changes stay in the working tree.
  if (parsed.has('-p --patch -S --staged')) return;
  const takes = parsed.has('-a --all') ? 'ignored' : parsed.has('-u --include-untracked') ? 'untracked' : 'tracked';
  git.emit({ kind: 'stash', paths: git.paths(paths), takes, keepsIndex: isOn(parsed, '-k --keep-index') });
}

function followsApply({ call: { earlier } }: GitCall): boolean {
  const applied = earlier.findLastIndex((effect) => effect.kind === 'unstash' && effect.applies);
  return earlier.slice(applied + 1).filter(({ kind }) => kind === 'run').length <= 1;
}

export const stash: Command = (git) => {
  const isBare = git.args[0]?.text.startsWith('-') ?? true;
  const verb = isBare ? 'push' : git.args[0]?.text;
  const parsed = parseOptions(git.args.slice(isBare ? 0 : 1), {
    values: '-m --message --pathspec-from-file',
    flags: '--include-untracked --all',
  });
  const [first, second] = parsed.operands;
  if (verb === 'push' || verb === 'save') save(git, parsed, verb === 'push' ? pathOperands(parsed) : []);
  else if (verb === 'pop' || verb === 'apply' || verb === 'drop') {
    const { failureIgnored } = git.call;
    git.emit({
      kind: 'unstash',
      entry: entryOf(first),
      applies: verb !== 'drop',
      drops: verb !== 'apply',
      failureIgnored,
      followsApply: followsApply(git),
    });
  } else if (verb === 'clear') {
    git.emit({ kind: 'unstash', entry: 'all', applies: false, drops: true });
  } else if (verb === 'branch' && first) {
    git.emit(
      { kind: 'set-ref', ref: HEADS + nameOf(first), to: 'HEAD', abandons: false },
      { kind: 'switch', to: nameOf(first) },
      { kind: 'unstash', entry: entryOf(second), applies: true, drops: true },
    );
  }
};
