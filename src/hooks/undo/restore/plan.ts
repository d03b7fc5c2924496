import { sep } from 'node:path';
import { isInside, readBytes } from '../../../lib/files.ts';
import { filesUnder } from '../../../lib/folders.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { orUndefined } from '../../../lib/values.ts';
import { type Change, changesNothing } from '../../../workspace/history/step.ts';
import type { OpenChange } from '../../../workspace/history/timeline.ts';
import { isSameVersion, type Version } from '../../../workspace/history/version.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { wordsOf } from '../../../workspace/tracker/reformat.ts';
import { draftFor, obstacleAbove, presentVersion } from './disk.ts';
import type { Selection } from './select.ts';

export type WhyLeft = 'edited' | 'doubtful' | 'git' | 'never-saved' | 'copy-gone' | 'cannot-save' | 'obstacle';

/** One path's way from what is there now (`before`) to what it is to hold (`after`). */
export interface Move extends Change {
  /** Set where the path stays as it is. */
  left?: WhyLeft;
  /** It was edited since, and is put back only because the user named it. */
  overrides?: boolean;
}

export const willMove = (move: Move): boolean => !move.left && !changesNothing(move);

function byPath(changes: readonly OpenChange[]): Map<string, OpenChange[]> {
  const groups = new Map<string, OpenChange[]>();
  for (const change of changes) groups.get(change.path)?.push(change) ?? groups.set(change.path, [change]);
  return groups;
}

/** Whether a change accounts for the version that the `next` one found, or without one, for the file as it is `now`. */
function hasLeft({ path, after, words }: Change, next: Version | undefined, now: Version, store: Store): boolean {
  const found = next ?? now;
  if (isSameVersion(after, found)) return true;
  if (!words || found.kind !== 'file' || after.kind !== 'file' || found.mode !== after.mode) return false;
  const bytes = next ? store.read(found) : orUndefined(() => readBytes(path));
  return !!bytes && wordsOf(bytes) === words;
}

function moveOf(path: string, chain: OpenChange[], { named }: Selection, store: Store): Move {
  const now = presentVersion(path, store);
  const move = { path, before: now, after: chain[0]?.before ?? now };
  if (changesNothing(move)) return move;
  if (path.includes(`${sep}.git${sep}`)) return { ...move, left: 'git' };
  if (move.after.kind === 'unsaved') return { ...move, left: 'never-saved' };
  if (move.after.kind === 'file' && !move.after.git && !store.objects.has(move.after.hash))
    return { ...move, left: 'copy-gone' };
  if (now.kind === 'unsaved') return { ...move, left: 'cannot-save' };
  // Each change must have left the file as the next one found it. Otherwise somebody else has edited it.
  const isEdited = chain.some((change, at) => change.uncertain || !hasLeft(change, chain[at + 1]?.before, now, store));
  if (!isEdited) return move;
  // A shell's pattern cannot name a file that is gone, and bringing one back overwrites nothing.
  const isNamed = named.some((each) => each === path || (now.kind === 'absent' && isInside(path, each)));
  if (isNamed) return { ...move, overrides: true };
  return { ...move, left: chain.some(({ uncertain }) => uncertain) ? 'doubtful' : 'edited' };
}

/** Marks the files that cannot be written, because something that is to stay is in their way. */
export function withObstacles(moves: readonly Move[], { steps }: Selection): Move[] {
  const going = new Set(moves.filter((move) => willMove(move) && move.after.kind === 'absent').map(({ path }) => path));
  const goes = (path: string): boolean => going.has(path) || path === draftFor(path, steps[0]?.id ?? '');
  const isFree = (path: string): boolean => {
    const above = obstacleAbove(path);
    if (above) return goes(above);
    if (!entryAt(path)?.isDirectory()) return true;
    return orUndefined(() => filesUnder(path, () => false, 100_000).every(goes)) ?? false;
  };
  return moves.map((move) =>
    willMove(move) && move.after.kind !== 'absent' && !isFree(move.path) ? { ...move, left: 'obstacle' } : move,
  );
}

/** What taking back some changes would do to each of their files. Changes nothing. */
export function plan(selection: Selection, store: Store): Move[] {
  const moves = [...byPath(selection.changes)].map(([path, chain]) => moveOf(path, chain, selection, store));
  return withObstacles(moves, selection).sort((one, other) => (one.path < other.path ? -1 : 1));
}
