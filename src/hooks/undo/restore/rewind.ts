import type { Stats } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { fileTimeSlack } from '../../../lib/clock.ts';
import { isInside, readBytes } from '../../../lib/files.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { isSamePath } from '../../../lib/paths/paths.ts';
import { foldSpelling } from '../../../lib/paths/spelling.ts';
import { orUndefined } from '../../../lib/values.ts';
import { fileIdOf, followed, movesAmong } from '../../../workspace/history/moves.ts';
import type { Change, Move, Step } from '../../../workspace/history/step.ts';
import { isRestore, type OpenChange } from '../../../workspace/history/timeline.ts';
import { ABSENT, isSameVersion, type Version } from '../../../workspace/history/version.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { wordsOf } from '../../../workspace/tracker/reformat.ts';
import { presentVersion } from './disk.ts';
import { Layout } from './layout.ts';

/** One file, followed back through the steps. */
export interface Entry {
  path: string;
  /** Where it is on the disk. Absent where the moves leave nothing at `path`. */
  source?: string;
  now: Version;
  /** What it held before the steps so far. */
  earlier: Version;
  /** When the file that held `earlier` was made. */
  bornAt?: number;
  /** The oldest change so far. */
  change?: OpenChange;
  /** Somebody else has changed it too, or may have. */
  doubt?: 'edited' | 'doubtful';
  /** Why it must stay, though a step seems to have made it. */
  stays?: 'older' | 'not-the-calls';
  /** Where it came from, if it cannot be moved back there. */
  cameFrom?: string;
}

const isBefore = (fileTime: number, time: number): boolean => fileTime + fileTimeSlack(fileTime) < time;

/** Not every disk records when a file was made. */
const birthOf = (stats: Stats | undefined): number | undefined => stats && (stats.birthtimeMs || stats.mtimeMs);

/** The outermost folder, or else the file, whose name two spellings of one path spell differently. */
function respelling(from: string, to: string): Move {
  return dirname(from) === dirname(to) ? { from, to } : respelling(dirname(from), dirname(to));
}

/** Takes steps back one by one, the latest first, without touching the disk. */
export class Rewind {
  readonly layout = new Layout();
  readonly entries = new Map<string, Entry>();
  /** The renames to make, in their order. */
  readonly moves: Move[] = [];
  /** Those of folders that cannot be made, because something that is to stay is in the way. */
  readonly blocked: Move[] = [];
  /** The files to remove before the renames. */
  readonly cleared: Entry[] = [];
  /** Folders whose contents are moved one by one. */
  readonly emptied: string[] = [];

  constructor(
    private readonly store: Store,
    private readonly named: readonly string[],
  ) {}

  at(path: string): Entry {
    const known = this.entries.get(foldSpelling(path));
    if (known) return known;
    const source = this.layout.originOf(path);
    const now = source ? presentVersion(source, this.store) : ABSENT;
    const entry = { path, source, now, earlier: now, bornAt: source ? birthOf(entryAt(source)) : undefined };
    this.entries.set(foldSpelling(path), entry);
    return entry;
  }

  takeBack(step: Step, changes: readonly OpenChange[], moves: readonly Move[]): void {
    // Where only the spelling of a name has changed, one file has two changes. The removal holds what it was.
    const isRemoval = ({ after }: Change): number => Number(after.kind === 'absent');
    const ordered = changes.toSorted((one, other) => isRemoval(one) - isRemoval(other));
    const lastOf = new Map(ordered.toReversed().map((change) => [foldSpelling(change.path), change]));
    const changed = new Set(lastOf.keys());
    const checked = [...lastOf.values()].map((change) => ({ change, entry: this.check(change, changes) }));
    // A script may have moved a file aside, and written another in its place.
    const replaced = changes.flatMap((change) => (isRemoval(change) ? [] : { ...change, after: ABSENT }));
    const older = checked.flatMap(({ change, entry }) => (entry.stays === 'older' ? change : []));
    for (const { from, to } of movesAmong(replaced, older)) this.at(to).cameFrom = from;
    for (const { from, to, fileId } of moves.toReversed()) {
      // An interrupted restore may not have got as far as this move.
      const isMade = !isRestore(step) || !step.interrupted || fileIdOf(this.layout.originOf(to) ?? '') === fileId;
      if (isMade) this.moveBack(to, from, changed);
    }
    // Of a file that came with a folder, nothing may be known where it was before. Only one that is surely new goes.
    for (const { change, entry } of checked) {
      const isNew = change.before.kind === 'absent' && !entry.stays && !entry.doubt;
      if (entry.path !== change.path && isNew && !isBefore(entryAt(entry.source ?? '')?.mtimeMs ?? 0, step.time))
        entry.earlier = ABSENT;
    }
    for (const change of ordered) this.apply(change);
  }

  /** Each change must have left the file as the next one found it. Otherwise somebody else has edited it. */
  private check(change: OpenChange, ofStep: readonly Change[]): Entry {
    const { path, before, step, uncertain } = change;
    const entry = this.at(path);
    const isCreation = before.kind === 'absent';
    if (uncertain && isCreation) return entry;
    const isHalfDone = isRestore(step) && step.interrupted && isAmong(entry.now, ofStep);
    if (uncertain) entry.doubt = 'doubtful';
    else if (!isHalfDone && this.layout.kindAt(path) !== 'folder' && !this.hasLeft(change, entry))
      entry.doubt ??= 'edited';
    const isOlder = isCreation && !isRestore(step) && !change.isNew && isBefore(entry.bornAt || step.time, step.time);
    entry.stays = isOlder ? 'older' : undefined;
    return entry;
  }

  private hasLeft({ after, words }: Change, { earlier, now, source = '' }: Entry): boolean {
    if (isSameVersion(after, earlier)) return true;
    if (!words || earlier.kind !== 'file' || after.kind !== 'file' || earlier.mode !== after.mode) return false;
    const bytes = earlier === now ? orUndefined(() => readBytes(source)) : this.store.read(earlier);
    return !!bytes && wordsOf(bytes) === words;
  }

  private apply(change: OpenChange): void {
    const { path, before, after, bornAt, uncertain } = change;
    const entry = this.at(path);
    if (uncertain && before.kind === 'absent') {
      // The user may have made it, so the calls' edits to it are as far back as it goes.
      if (entry.change) return;
      entry.stays = 'not-the-calls';
    }
    const later = entry.change;
    if (later?.before.kind === 'absent' && after.kind === 'absent' && later.path !== path)
      this.respell(respelling(later.path, path));
    Object.assign(entry, { path, earlier: before, bornAt, change });
    if (before.kind !== 'absent') entry.stays = undefined;
  }

  private respell({ from, to }: Move): void {
    const isPlanned = this.moves.some((move) => move.from === from && move.to === to);
    const origin = this.layout.originOf(from);
    if (!isPlanned && origin && entryAt(origin)) this.moves.push({ from, to, fileId: fileIdOf(origin) });
  }

  private moveBack(from: string, to: string, changed: ReadonlySet<string>): void {
    const kind = this.layout.kindAt(from);
    if (!kind) return;
    if (isSamePath(from, to)) {
      this.respell({ from, to });
      return;
    }
    // An edited file may be another file altogether.
    if (kind === 'file' && this.at(from).doubt && !this.named.some((path) => isSamePath(path, from))) return;
    const parts = isInside(from, to) || isInside(to, from) ? undefined : this.partsOf({ from, to }, changed);
    if (!parts) {
      for (const entry of this.entriesIn(from)) entry.cameFrom = followed(entry.path, from, to);
      if (kind === 'folder') this.blocked.push({ from, to });
      return;
    }
    if (parts[0]?.from !== from) this.emptied.push(from);
    else if (kind === 'file') this.noteEmptied(from, to);
    for (const part of parts) this.rename(part);
  }

  /** Where a script has moved a folder, only its files are known to have moved. The folder goes with the last of them. */
  private noteEmptied(from: string, to: string): void {
    if (basename(from) !== basename(to) || this.layout.kindAt(dirname(to)) || isInside(to, dirname(from))) return;
    this.emptied.push(dirname(from));
    this.noteEmptied(dirname(from), dirname(to));
  }

  /** The move itself or, where its target is a folder with something to keep, those of its contents. */
  private partsOf(move: Move, changed: ReadonlySet<string>): Move[] | undefined {
    const { from, to } = move;
    const goes = (path: string): boolean => {
      const { now, earlier, doubt, stays } = this.at(path);
      const isReplaced = changed.has(foldSpelling(path)) || earlier.kind === 'absent';
      const isCopy = (): boolean => isSameVersion(now, this.at(followed(path, to, from)).now);
      return !doubt && !stays && now.kind !== 'unsaved' && (isReplaced || (isInside(path, to) && isCopy()));
    };
    let isFree = true;
    for (const path of this.layout.filesInWayOf(to)) {
      isFree = goes(path);
      if (!isFree) break;
    }
    if (isFree) return [move];
    if (this.layout.kindAt(from) !== 'folder' || this.layout.kindAt(to) !== 'folder') return undefined;
    const parts: Move[] = [];
    for (const path of this.layout.pathsIn(from)) {
      const inner = this.partsOf({ from: path, to: to + sep + basename(path) }, changed);
      if (!inner) return undefined;
      parts.push(...inner);
    }
    return parts;
  }

  private rename({ from, to }: Move): void {
    for (const path of [...this.layout.filesInWayOf(to)]) {
      this.cleared.push(this.at(path));
      this.entries.delete(foldSpelling(path));
      this.layout.remove(path);
    }
    const moved = this.entriesIn(from);
    this.moves.push({ from, to, fileId: fileIdOf(this.layout.originOf(from) ?? '') });
    this.layout.move(from, to);
    for (const entry of moved) {
      this.entries.delete(foldSpelling(entry.path));
      entry.path = followed(entry.path, from, to);
      entry.change = undefined;
      this.entries.set(foldSpelling(entry.path), entry);
    }
  }

  private entriesIn(path: string): Entry[] {
    const prefix = foldSpelling(path) + sep;
    const inner = this.layout.kindAt(path) === 'folder' ? [...this.entries] : [];
    return [this.at(path), ...inner.flatMap(([key, entry]) => (key.startsWith(prefix) ? entry : []))];
  }
}

/** Whether a version is one that some changes pass through. */
function isAmong(version: Version, changes: readonly Change[]): boolean {
  const isPassed = ({ before, after }: Change) => isSameVersion(before, version) || isSameVersion(after, version);
  return version.kind === 'absent' || changes.some(isPassed);
}
