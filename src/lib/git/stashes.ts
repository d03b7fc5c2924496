import { join } from 'node:path';
import { statOf } from '../files.ts';
import { type FileText, PATCH_FLAGS, parsePatch } from './patch.ts';
import { itemsOf } from './query.ts';
import type { Repository } from './repository.ts';

interface StoredStash {
  id: string;
  /** The commit that holds its untracked files. */
  untracked: string | undefined;
}

/** Newest first. */
export function storedStashes(repo: Repository): StoredStash[] {
  return repo.lines(['rev-list', '--walk-reflogs', '--parents', 'refs/stash', '--']).map((line) => {
    const [id = '', , , untracked] = line.split(' ');
    return { id, untracked };
  });
}

/** The changes that a stash holds, its untracked files included. */
export function stashedTexts(repo: Repository, place: number): FileText[] {
  const stash = storedStashes(repo)[place];
  if (!stash) return [];
  const ranges = [[`${stash.id}^`, stash.id], ...(stash.untracked ? [['--root', stash.untracked]] : [])];
  return ranges.flatMap((range) =>
    parsePatch(repo.require(['diff-tree', ...PATCH_FLAGS.split(' '), ...range]), repo.root),
  );
}

function untrackedIn(repo: Repository, { untracked }: StoredStash): string[] {
  return untracked ? itemsOf(repo.require(['ls-tree', '-rz', '--name-only', untracked])) : [];
}

/** Whether a stash is sure to apply: none of its files has changed since it was made, and none of its new ones exists. */
export function appliesCleanly(repo: Repository, place: number): boolean {
  const stash = storedStashes(repo)[place];
  if (!stash) return true;
  const changed = pathsDifferingFrom(repo, `${stash.id}^`);
  return (
    !untrackedIn(repo, stash).some((path) => statOf(join(repo.root, path))) &&
    !stashedTexts(repo, place).some(({ path }) => changed.has(path))
  );
}

/** The absolute paths of the tracked files that are not as a commit has them. */
function pathsDifferingFrom(repo: Repository, commit: string): Set<string> {
  const counts = itemsOf(repo.require(['diff', '-z', '--numstat', '--no-renames', commit, '--']));
  return new Set(counts.map((item) => join(repo.root, item.replace(/^\S+\t\S+\t/, ''))));
}

/** Whether the working tree holds all of a stash already, as it does after `git stash apply`. */
export function isInTree(repo: Repository, place: number): boolean {
  const stash = storedStashes(repo)[place];
  if (!stash) return true;
  const differing = pathsDifferingFrom(repo, stash.id);
  // To git's diff an untracked file does not exist, so of those it is only asked that they are back.
  return (
    untrackedIn(repo, stash).every((path) => statOf(join(repo.root, path))) &&
    !stashedTexts(repo, place).some(({ path }) => differing.has(path))
  );
}
