import { sep } from 'node:path';
import { isInside } from '../../../lib/files.ts';
import { isSamePath } from '../../../lib/paths/paths.ts';
import { foldSpelling } from '../../../lib/paths/spelling.ts';
import { type Change, changesNothing } from '../../../workspace/history/step.ts';
import { ABSENT, type Version } from '../../../workspace/history/version.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { addDatabaseParts, databaseOf, withWholeDatabases } from './databases.ts';
import { draftFor, presentVersion } from './disk.ts';
import { type Entry, Rewind } from './rewind.ts';
import type { Selection } from './select.ts';

export type WhyLeft =
  NonNullable<Entry['doubt'] | Entry['stays']> | 'git' | 'never-saved' | 'copy-gone' | 'cannot-save' | 'obstacle';

/** One path's way from what it holds once the moves are made (`before`) to what it is to hold (`after`). */
export interface FilePlan extends Change {
  /** Where `before` is now. */
  source?: string;
  /** What is at the path now. */
  found: Version;
  /** Set where the path stays as it is. */
  left?: WhyLeft;
  /** It was edited since, and is put back only because the user named it. */
  overrides?: boolean;
  /** It is older than the call, and may go only once it is restored at this path. */
  cameFrom?: string;
  /** The files that must go before it can be written. */
  inWay?: string[];
}

/** What a restore does to files, in the order of the fields. */
export interface Plan extends Pick<Rewind, 'moves' | 'blocked' | 'emptied'> {
  /** Removals that make way for the moves. */
  cleared: FilePlan[];
  files: FilePlan[];
}

export const willChange = (file: FilePlan): boolean => !file.left && !changesNothing(file);

/** Past this many, some of the files in the way are sure to stay. */
const MOST_IN_WAY = 100_000;

function whyLeft({ path, now, earlier, stays, cameFrom }: Entry, store: Store): WhyLeft | undefined {
  if (path.includes(`${sep}.git${sep}`)) return 'git';
  if (earlier.kind === 'absent' && stays && !cameFrom) return stays;
  if (earlier.kind === 'unsaved') return 'never-saved';
  if (earlier.kind === 'file' && !store.has(earlier)) return 'copy-gone';
  return now.kind === 'unsaved' ? 'cannot-save' : undefined;
}

function filesInWayOf(path: string, { layout }: Rewind): string[] {
  const files: string[] = [];
  for (const file of layout.filesInWayOf(path)) if (file !== path && files.push(file) > MOST_IN_WAY) break;
  return files;
}

function planOf(entry: Entry, rewind: Rewind, named: readonly string[], store: Store): FilePlan {
  const { path, source, now, earlier, doubt, stays, cameFrom } = entry;
  const found = source === path ? now : presentVersion(path, store);
  // A folder without a copy has come back whole.
  const isBack = earlier.kind === 'unsaved' && source !== path && rewind.layout.kindAt(path) === 'folder';
  const file: FilePlan = { path, source, found, before: now, after: isBack ? now : earlier };
  if (changesNothing(file)) return file;
  if (earlier.kind !== 'absent') file.inWay = filesInWayOf(path, rewind);
  else if (stays) file.cameFrom = cameFrom;
  const left = whyLeft(entry, store);
  if (left || !doubt) return { ...file, left };
  // A shell's pattern cannot name a file that is gone, and bringing one back overwrites nothing.
  const isNamed = named.some((each) => isSamePath(each, path) || (now.kind === 'absent' && isInside(path, each)));
  return isNamed ? { ...file, overrides: true } : { ...file, left: doubt };
}

/** Also leaves the files that depend on one that is left. */
export function withDependents(files: readonly FilePlan[], selection: Selection): FilePlan[] {
  const byPath = new Map(files.map((file) => [foldSpelling(file.path), file]));
  const isDone = (path: string, isThere: boolean): boolean => {
    const file = byPath.get(foldSpelling(path));
    return !!file && !file.left && (file.after.kind !== 'absent') === isThere;
  };
  const leftDatabases = new Map(files.flatMap(({ path, left }) => (left ? [[databaseOf(path), left] as const] : [])));
  leftDatabases.delete(undefined);
  const reasonFor = ({ path, inWay = [], cameFrom }: FilePlan): WhyLeft | undefined => {
    if (inWay.some((each) => !isDone(each, false) && each !== draftFor(each, selection.steps[0]?.id ?? '')))
      return 'obstacle';
    if (cameFrom && !isDone(cameFrom, true)) return 'older';
    return leftDatabases.size > 0 ? leftDatabases.get(databaseOf(path)) : undefined;
  };
  const next = files.map((file) => {
    const left = willChange(file) && reasonFor(file);
    return left ? { ...file, left } : file;
  });
  return next.some((file, at) => file !== files[at]) ? withDependents(next, selection) : next;
}

/** What taking back a selection would do to files. Changes nothing. */
export function plan(selection: Selection, store: Store): Plan {
  const rewind = new Rewind(store, selection.named);
  for (const { step, changes, moves } of selection.parts.toReversed())
    rewind.takeBack(step, withWholeDatabases(step, changes, rewind, store), moves);
  addDatabaseParts(rewind);
  // The restore's own step must tell what becomes of the paths that the moves leave.
  for (const { source } of [...rewind.entries.values(), ...rewind.cleared]) if (source) rewind.at(source);
  const files = [...rewind.entries.values()].map((entry) => planOf(entry, rewind, selection.named, store));
  const { moves, blocked, emptied } = rewind;
  return {
    cleared: rewind.cleared.map(({ source = '', now }) => ({
      path: source,
      source,
      found: now,
      before: now,
      after: ABSENT,
    })),
    moves,
    blocked,
    emptied,
    files: withDependents(files, selection).sort((one, other) => (one.path < other.path ? -1 : 1)),
  };
}
