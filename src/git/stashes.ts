import { itemsOf } from './query.ts';
import type { Repository } from './repository.ts';

export interface StoredStash {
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

/** The tracked files that a stash changes. */
export function stashedFiles(repo: Repository, place: number): string[] {
  const id = storedStashes(repo)[place]?.id;
  return id ? itemsOf(repo.ask(['diff-tree', '-r', '-z', '--name-only', `${id}^`, id])) : [];
}

/** Whether the working tree holds all of a stash already, as it does after `git stash apply`. */
export function isInTree(repo: Repository, place: number): boolean {
  const stash = storedStashes(repo)[place];
  if (!stash || (stash.untracked && repo.ask(['ls-tree', stash.untracked]))) return !stash;
  const differing = new Set(
    itemsOf(repo.demand(['diff', '-z', '--numstat', '--no-renames', stash.id, '--'])).map((item) =>
      item.replace(/^\S+\t\S+\t/, ''),
    ),
  );
  return !stashedFiles(repo, place).some((path) => differing.has(path));
}
