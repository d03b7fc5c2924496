import { askGit, writeFromGit } from '../../lib/git/query.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Dropped } from '../history/step.ts';
import { objectsOf } from '../snapshots/commits.ts';
import { writeNewFile } from './contents.ts';
import { Room } from './room.ts';
import type { Store } from './store.ts';

/**
 * Saves a pack of the objects that `range`, the input of `rev-list --stdin`, selects, and returns its hash. Undefined
 * where there is no room. Without `keep`, it only tries.
 */
export function packOf(commonDir: string, range: string, store: Store, keep?: 'keep'): string | undefined {
  const args = ['pack-objects', '--quiet', '--revs', '--stdout'];
  const git = objectsOf({ commonDir }, store);
  const room = new Room(store, 'removal');
  if (room.take(1)) return undefined;
  let fits = false;
  const { hash } = store.objects.putWritten(
    (draft) => {
      fits = writeNewFile(draft, (fd) => writeFromGit(git, args, fd, { input: `${range}\n`, seconds: 3 }));
    },
    ({ size }) => {
      fits &&= size <= store.maxFileBytes && !room.take(size);
      return fits && !!keep;
    },
  );
  return fits ? hash : undefined;
}

/** False where the call was refused or failed, so that a ref still holds the commit. */
export function isGone(dropped: Dropped, store: Store): boolean {
  const ask = (...args: string[]) => orUndefined(() => askGit(objectsOf(dropped, store), ['rev-list', ...args, '--']));
  if (dropped.kind === 'stash') return !ask('--walk-reflogs', 'refs/stash')?.includes(dropped.commit);
  return ask('-1', dropped.commit, '--not', '--all') !== '';
}

/** Puts the objects back into the repository, and moves no ref. Returns whether git now has all that the commit needs. */
export function bringBack(dropped: Dropped, store: Store): boolean {
  const git = objectsOf(dropped, store);
  const input = store.objects.get(dropped.pack);
  if (input) orUndefined(() => askGit(git, ['unpack-objects', '-q'], { input, seconds: 60 }));
  const check = ['rev-list', '--quiet', '--objects', dropped.commit, '--not', '--all', '--'];
  return orUndefined(() => askGit(git, check, { seconds: 60 })) !== undefined;
}

/** The git command that makes a ref for it again. */
export function commandFor(dropped: Dropped, store: Store): string {
  const { kind, commit, branch = '' } = dropped;
  if (kind === 'stash') return `git stash store -m restored ${commit}`;
  const tip = (): string | undefined =>
    askGit(objectsOf(dropped, store), ['rev-parse', '-q', '--verify', `refs/heads/${branch}`]);
  const isFree = /^\w[\w./-]*$/.test(branch) && !orUndefined(tip);
  return `git branch ${isFree ? branch : `restored-${commit.slice(0, 7)}`} ${commit}`;
}
