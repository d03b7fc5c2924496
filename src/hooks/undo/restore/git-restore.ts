import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { statOf } from '../../../lib/files.ts';
import { askGit } from '../../../lib/git/query.ts';
import { type GitState, operationEntriesIn, plumbingIn, stateOf } from '../../../lib/git/state.ts';
import { replaceFile } from '../../../lib/replace-file.ts';
import { hasHistory, restoreObjects, restoreRepository } from '../../../workspace/store/repositories.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { type Changed, type GitPlan, refsOf } from './git-plan.ts';

type Git = (args: string[], input?: string) => string;

const MESSAGE = ['-m', 'belay: undo'];

/** Runs no hook. */
function gitIn(root: string, { place }: Store): Git {
  const env = { ...place.env, GIT_CONFIG_PARAMETERS: `'core.hooksPath=${devNull}'`, GIT_INDEX_FILE: undefined };
  return (args, input) => {
    const answer = askGit(plumbingIn(root, env), args, { input, seconds: 120 });
    if (answer === undefined) throw new Error(`git ${args[0]} failed`);
    return answer;
  };
}

const SUBMODULE_OR_NONE = /^(?:160000|0+) /;

const isSymbolic = (value = ''): boolean => value.startsWith('refs/');

function lacksObjects({ commit, refs, staged, stash = [] }: GitState, git: Git): boolean {
  const entries = Object.values(staged).flatMap((lines) => lines.split('\n'));
  const blobs = entries.filter((entry) => !SUBMODULE_OR_NONE.test(entry)).map((entry) => entry.split(' ')[1]);
  const ids = [
    commit ?? [],
    ...Object.values(refs).filter((value) => !isSymbolic(value)),
    ...stash.map((entry) => entry.split(' ')[0]),
    ...blobs,
  ].flat();
  return ids.length > 0 && git(['cat-file', '--batch-check'], `${ids.join('\n')}\n`).includes(' missing\n');
}

/** Gives git the commits that it has pruned since. Throws where they are gone for good. */
export function ensureObjects({ root, commonDir, after }: Changed, store: Store): void {
  const git = gitIn(root, store);
  if (!lacksObjects(after, git)) return;
  restoreObjects(commonDir, store);
  if (lacksObjects(after, git)) throw new Error('git no longer has the commits or the staged files to go back to');
}

function setIndex({ commit, staged }: GitState, git: Git): void {
  git(commit ? ['read-tree', '--reset', commit] : ['read-tree', '--empty']);
  const lines = Object.entries(staged).flatMap(([path, text]) => {
    const entries = text.split('\n');
    // An entry of mode 0 removes the path, which the stages of a conflict need first.
    const removal = entries[0]?.replace(/^\d+/, '0').replace(/\d$/, '0');
    return [removal, ...entries].map((entry) => `${entry}\t${path}\0`);
  });
  if (lines.length > 0) git(['update-index', '-z', '--index-info'], lines.join(''));
}

function setStash(now: string[], stash: string[], git: Git): void {
  const differing = now.findIndex((entry, at) => entry !== stash[at]);
  const kept = differing < 0 ? now.length : differing;
  for (const _ of now.slice(kept)) git(['stash', 'drop', '-q']);
  for (const entry of stash.slice(kept)) {
    const [commit = '', ...words] = entry.split(' ');
    git(['stash', 'store', '-q', '-m', words.join(' '), commit]);
  }
}

function setRefs(change: Changed, now: GitState['refs'], git: Git): void {
  const { refs } = change.after;
  const differing = refsOf(change).filter((ref) => now[ref] !== refs[ref]);
  const update = (lines: string[]) => lines.length > 0 && git(['update-ref', ...MESSAGE, '--stdin'], lines.join(''));
  const plain = differing.filter((ref) => !isSymbolic(now[ref]) && !isSymbolic(refs[ref]));
  // One ref may be in the way of another, as `a` is of `a/b`.
  update(plain.flatMap((ref) => (refs[ref] ? [] : `delete ${ref} ${now[ref]}\n`)));
  update(plain.flatMap((ref) => (refs[ref] ? `update ${ref} ${refs[ref]} ${now[ref] ?? ''}\n` : [])));
  for (const ref of differing.filter((each) => isSymbolic(now[each]) || isSymbolic(refs[each])))
    git(isSymbolic(refs[ref]) ? ['symbolic-ref', ref, refs[ref] ?? ''] : ['symbolic-ref', '--delete', ref]);
}

/** Sets the refs, HEAD, the index, the stash and the operation in progress. A second attempt finishes the first. */
export function setGitState(change: Changed, store: Store): void {
  const { root, gitDir, commonDir, after } = change;
  const git = gitIn(root, store);
  const now = stateOf(change, store.place.env, 'refs');
  if (!now) throw new Error('the repository is gone');
  // The index goes first, since it is what another git is the likeliest to have locked.
  if (now.commit !== after.commit || !isDeepStrictEqual(now.staged, after.staged)) setIndex(after, git);
  setRefs(change, now.refs, git);
  if (after.branch && after.branch !== now.branch) git(['symbolic-ref', ...MESSAGE, 'HEAD', after.branch]);
  if (!after.branch && after.commit) git(['update-ref', ...MESSAGE, '--no-deref', 'HEAD', after.commit]);
  if (after.config) replaceFile(join(commonDir, 'config'), Buffer.from(after.config, 'latin1'));
  if (after.stash) setStash(now.stash ?? [], after.stash, git);
  if (isDeepStrictEqual(now.operationFiles, after.operationFiles)) return;
  for (const path of operationEntriesIn(change)) rmSync(path, { recursive: true, force: true });
  for (const [name, text] of Object.entries(after.operationFiles)) {
    mkdirSync(dirname(join(gitDir, name)), { recursive: true });
    writeFileSync(join(gitDir, name), text, 'latin1');
  }
}

type Removed = GitPlan['removed'][number];

/** A linked worktree's or a submodule's git folder may have outlived it. */
export const canRebuild = ({ commonDir }: Removed, store: Store): boolean =>
  !!statOf(join(commonDir, 'HEAD')) || hasHistory(commonDir, store);

/** Brings back a repository from its kept history, and joins a working tree to it again (see gitrepository-layout). */
export function rebuild({ root, gitDir, commonDir, before, time }: Removed, store: Store): void {
  mkdirSync(root, { recursive: true });
  if (!statOf(join(commonDir, 'HEAD')) && !restoreRepository(commonDir, time, store))
    throw new Error('its history was not kept');
  const dotGit = join(root, '.git');
  if (!statOf(dotGit)) writeFileSync(dotGit, `gitdir: ${gitDir}\n`);
  if (statOf(join(gitDir, 'HEAD'))) return;
  mkdirSync(gitDir, { recursive: true });
  writeFileSync(join(gitDir, 'commondir'), `${commonDir}\n`);
  writeFileSync(join(gitDir, 'gitdir'), `${dotGit}\n`);
  const hasBranch =
    before.branch &&
    askGit(plumbingIn(commonDir, store.place.env), ['rev-parse', '-q', '--verify', before.branch])?.trim() ===
      before.commit;
  writeFileSync(join(gitDir, 'HEAD'), hasBranch ? `ref: ${before.branch}\n` : `${before.commit}\n`);
  gitIn(root, store)(['read-tree', 'HEAD']);
}
