import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { isFolder, isInProject, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { firstFew, oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { classify } from '../classify.ts';
import type { DroppedFiles } from '../drops/files.ts';
import type { Unsaved } from '../history/version.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { readSnapshot } from '../snapshots/stored.ts';
import type { FoundFiles } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';

/** Why each path has no copy, in words that follow "because". */
export type LeftOut = Record<string, string>;

export const TOO_MANY = 'there are too many files';

const reportedFile = ({ folder }: Store): string => join(folder, 'left-out.json');

export function shownSize(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${Number((bytes / MEGABYTE).toPrecision(3))} MB`;
}

/** Undefined for what is not worth a word. */
export function causeOf(why: Unsaved, { maxFileBytes }: Store): string | undefined {
  const causes: Partial<Record<Unsaved, string>> = {
    size: `the limit for one file is ${shownSize(maxFileBytes)}`,
    limit: 'there is too much to save at once',
    space: 'the disk has too little free space',
    cloud: 'the content is only in the cloud',
    unreadable: 'reading failed',
    crowded: TOO_MANY,
  };
  return causes[why];
}

export function unsavedAmong(files: FoundFiles, store: Store): LeftOut {
  const leftOut: LeftOut = {};
  for (const [path, { version }] of Object.entries(files)) {
    const cause = version.kind === 'unsaved' && causeOf(version.why, store);
    if (cause) leftOut[path] = cause;
    else if (version.kind === 'absent' && path.includes('\ufffd')) leftOut[path] = 'the name is not UTF-8';
  }
  return leftOut;
}

/** The links to folders that lie outside the project and are not disposable. A snapshot holds only the link. */
function linkedFolders({ files, repositories }: Snapshot, { place, root }: Store): string[] {
  const tracked = repositories.flatMap(({ root, links = [] }) => links.map((name) => join(root, name)));
  const others = Object.keys(files).filter((path) => files[path]?.version.kind === 'link');
  return [...tracked, ...others].filter((link) => {
    const target = isFolder(link) && realPath(link, place);
    if (!target || isInside(target, root) || isInProject(target, place)) return false;
    const isReproducible = (path: string): boolean =>
      !!classify(path, { place }, { ignored: false }).disposable?.certain;
    return !isReproducible(link) && !isReproducible(target);
  });
}

function leftOutOf(snapshot: Snapshot, store: Store): LeftOut {
  const { files, crowded, refusal } = snapshot;
  if (refusal) return { [store.root]: refusal.cause };
  return {
    ...unsavedAmong(files, store),
    ...Object.fromEntries(crowded.map((folder) => [folder, TOO_MANY])),
    ...Object.fromEntries(linkedFolders(snapshot, store).map((link) => [link, 'the link leads out of the project'])),
  };
}

/** What a call would lose for good, as a rule's match says it. Git can give back clean tracked files. */
export function finalLoss(leftOut: LeftOut, dropped: DroppedFiles, place: Place): string | undefined {
  const paths = dropped.notInGit(Object.keys(leftOut));
  const [first] = paths;
  if (!first) return undefined;
  const verb = dropped.verbs.get(first) ?? 'remove';
  const names = firstFew(paths.map((path) => oneLine(shownFrom(place.project, path), 200)));
  const final = verb === 'remove' ? 'The removal is final' : 'That is final';
  return `This would ${verb} ${names}, which undo cannot save, because ${leftOut[first]}. ${final}`;
}

/** One sentence for each cause. */
export function sentencesOn(leftOut: LeftOut, { root }: Store): string[] {
  return unique(Object.values(leftOut)).map((cause) => {
    const paths = Object.keys(leftOut).filter((path) => leftOut[path] === cause);
    if (paths.includes(root)) return `In ${root}, undo saves only the files that a call names, because ${cause}.`;
    return `Undo has no copy of ${firstFew(paths.map((path) => oneLine(shownFrom(root, path), 200)))}, because ${cause}.`;
  });
}

/** What the last snapshot left out, for `belay doctor`. */
export function lastLeftOut(store: Store): LeftOut {
  const snapshot = readSnapshot(store.folder);
  return snapshot ? leftOutOf(snapshot, store) : {};
}

/** Those of a snapshot's gaps that the user has not been told of. Asking counts as telling. */
export function newlyLeftOut(snapshot: Snapshot, store: Store): LeftOut {
  const [told, leftOut] = [readRecord<LeftOut>(reportedFile(store)) ?? {}, leftOutOf(snapshot, store)];
  if (JSON.stringify(told) !== JSON.stringify(leftOut)) writeRecord(reportedFile(store), leftOut);
  return Object.fromEntries(Object.entries(leftOut).filter(([path]) => !told[path]));
}
