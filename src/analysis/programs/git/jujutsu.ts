import type { Arg } from '../../../core/effect.ts';
import { branchIn, HEADS } from '../../../lib/git/names.ts';
import { wildcard } from '../../../lib/patterns.ts';
import { refsAt } from '../../git/replay-refs.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Program } from '../../program.ts';
import { textsOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { GitCall } from './git-call.ts';

const VALUES = `-R --repository --at-operation --at-op --color --config --config-file -r --revision --revisions -t --to -f
  --from -b --bookmark --branch -c --change --named --remote -m --message`;

/** The bookmarks that the command line has moved, and those that it has deleted. */
const changedBookmarks = () => ({ moved: new Set<string>(), deleted: new Set<string>() });

const branchesOf = (git: GitCall): string[] =>
  refsAt(git.site())
    .namesUnder(HEADS)
    .flatMap((ref) => branchIn(ref) ?? []);

function bookmarksNamed(pattern: Arg, git: GitCall): string[] {
  const name = nameOf(pattern)
    .replace(/^(?:exact|glob):/, '')
    .replace(/^"(.*)"$/, '$1');
  return /[*?]/.test(name) ? branchesOf(git).filter((branch) => wildcard(name).test(branch)) : [name];
}

/** With nothing named, jj pushes the bookmarks on the working copy's commits that the remote lacks. */
function bookmarksAhead(git: GitCall, remote: string): string[] {
  const unpushed = git.repo.ask(['rev-list', 'HEAD', '--not', `--remotes=${remote}`]) ?? '';
  const tips = git.repo.ask(['for-each-ref', '--format=%(objectname) %(refname:lstrip=2)', HEADS]) ?? '';
  return [...tips.matchAll(/^(\w+) (.+)$/gm)].flatMap(([, commit = '', name = '']) =>
    unpushed.includes(commit) ? name : [],
  );
}

function chosenBookmarks({ has, values }: Parsed, git: GitCall, remote: string): string[] {
  const { moved, deleted } = git.call.shared(changedBookmarks);
  const revisions = textsOf(values('-r --revision --revisions'));
  const isNamed = has('-b --bookmark --branch -c --change --named --all --tracked --deleted') || revisions.length > 0;
  const followsWorkingCopy = !isNamed || revisions.some((revision) => revision.includes('@'));
  return [
    ...values('-b --bookmark --branch').flatMap((pattern) => bookmarksNamed(pattern, git)),
    ...textsOf(values('--named')).map((text) => text.replace(/=.*/s, '')),
    ...branchesOf(git).filter((name) => has('--all --tracked') || revisions.includes(name)),
    ...(has('--deleted') ? deleted : []),
    ...(followsWorkingCopy ? [...moved, ...bookmarksAhead(git, remote)] : []),
  ];
}

function push(parsed: Parsed, git: GitCall): void {
  const remote = parsed.value('--remote')?.text ?? 'origin';
  const { deleted } = git.call.shared(changedBookmarks);
  const refspecs = chosenBookmarks(parsed, git, remote).map((name) => (deleted.has(name) ? `:${name}` : name));
  if (refspecs.length > 0) git.emit({ kind: 'push', remote, refspecs, force: false, prune: false });
}

/** Jujutsu's bookmarks are git's branches. Only its pushes count, since its operation log undoes all else. */
export const jujutsu: Program = defineProgram('jj', (call) => {
  const parsed = parseOptions(call.args, { values: VALUES });
  const [noun, verb, ...names] = parsed.operands;
  if (parsed.has('-h --help --dry-run')) return {};
  const folder = parsed.value('-R --repository');
  const git = new GitCall(call).in(folder ? call.pathOf(folder) : call.cwd);
  const command = `${noun?.text} ${verb?.text}`;
  if (command === 'git push') push(parsed, git);
  const change = /^(?:b|bookmark|branch) (?:(d|delete)|s|set|m|move|c|create|a|advance)$/.exec(command);
  const changed = call.shared(changedBookmarks)[change?.[1] ? 'deleted' : 'moved'];
  for (const name of change ? names.flatMap((pattern) => bookmarksNamed(pattern, git)) : []) changed.add(name);
  return {};
});
