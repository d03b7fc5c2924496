import { basename, join } from 'node:path';
import { isInside, relativeInside } from '../../lib/files.ts';
import { entryAt } from '../../lib/paths/links.ts';
import type { Change, Move, Step } from './step.ts';
import { isSameVersion, type Version } from './version.ts';

/** Stays the same when a file or folder is moved on its disk. The first word names that disk. */
export function fileIdOf(path: string): string | undefined {
  const stats = entryAt(path);
  return stats && `${stats.dev} ${stats.ino}`;
}

/** Where a path is once it, or a folder around it, has moved. */
export function followed(path: string, from: string, to: string): string {
  const rest = relativeInside(from, path);
  return rest === undefined ? path : join(to, rest);
}

const roughKeyOf = (version: Version): string | number | undefined =>
  version.kind === 'file'
    ? version.hash
    : version.kind === 'link'
      ? version.target
      : (version as { size?: number }).size;

/** Pairs the files that went with those that came and are the same, by name where there are several. */
export function movesAmong(departures: readonly Change[], arrivals: readonly Change[]): Move[] {
  const gone = new Map<unknown, Change[]>();
  for (const change of departures.filter(({ before, after }) => after.kind === 'absent' && before.kind !== 'absent'))
    gone.get(roughKeyOf(change.before))?.push(change) ?? gone.set(roughKeyOf(change.before), [change]);
  return arrivals.flatMap(({ path, before, after }) => {
    // A file with a copy that has replaced another is put right by restoring both.
    if (before.kind !== 'absent' && after.kind !== 'unsaved') return [];
    const alike = gone.get(roughKeyOf(after)) ?? [];
    const isSame = (change: Change): boolean => isSameVersion(change.before, after);
    const source = alike.find((each) => basename(each.path) === basename(path) && isSame(each)) ?? alike.find(isSame);
    if (source) alike.splice(alike.indexOf(source), 1);
    return source ? { from: source.path, to: path } : [];
  });
}

/** The moves that a step names and, after them, those that its changes show, as a script's do. */
export function movesOf({ moves = [], changes, undoes }: Step): Move[] {
  if (undoes) return moves;
  const rest = changes.filter(({ path }) => !moves.some(({ from, to }) => isInside(path, from) || isInside(path, to)));
  return [...moves, ...movesAmong(rest, rest)];
}
