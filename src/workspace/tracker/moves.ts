import { basename, dirname, join } from 'node:path';
import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isSamePath, realEntry, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { fileIdOf, followed } from '../history/moves.ts';
import type { Move } from '../history/step.ts';

/** Each move is traced through all the others. A call with more is left to the comparison of contents. */
const MOST_MOVES = 500;

/** Where the entry is now that will be at `path` after some moves. Undefined if they leave nothing there. */
function originOf(path: string, moves: readonly Move[]): string | undefined {
  let origin = path;
  for (const { from, to } of moves.toReversed()) {
    if (isInside(origin, to)) origin = followed(origin, to, from);
    else if (isInside(origin, from)) return undefined;
  }
  return origin;
}

/** The moves that a call is about to make, in their order. */
export function expectedMoves(effects: readonly Effect[] = [], place: Place): Move[] | undefined {
  const moves: Move[] = [];
  const named = effects.flatMap((effect) =>
    effect.kind === 'remove' && effect.movedTo && !effect.where ? effect : [],
  );
  for (const { path, movedTo = '' } of named.length > MOST_MOVES ? [] : named) {
    const from = realEntry(path, place);
    // The new name keeps its spelling, which may be all that changes.
    const target = join(realPath(dirname(movedTo), place), basename(movedTo));
    const isIntoFolder = !isSamePath(from, target) && entryAt(originOf(target, moves) ?? '')?.isDirectory();
    const fileId = fileIdOf(originOf(from, moves) ?? '');
    if (fileId && from !== target)
      moves.push({ from, to: isIntoFolder ? join(target, basename(from)) : target, fileId });
  }
  return moves.length > 0 ? moves : undefined;
}

const diskOf = (fileId: string | undefined): string | undefined => fileId?.split(' ')[0];

/** Those that took place: the entry is at its new path, or where later ones took it. */
export function madeMoves(expected: readonly Move[] = []): Move[] {
  return expected.filter(({ from, to, fileId }, at) => {
    const found = fileIdOf(to);
    // A move to another disk makes a new file.
    if (found && diskOf(found) !== diskOf(fileId)) return !entryAt(from);
    let path = to;
    for (const later of expected.slice(at + 1)) {
      if (fileIdOf(path) === fileId) break;
      path = followed(path, later.from, later.to);
    }
    return fileIdOf(path) === fileId;
  });
}
