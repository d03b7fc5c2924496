import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { DAY_MS, fileTimeSlack, now } from '../../lib/clock.ts';
import { isInside, namesIn, readText, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { copyObject, linkObject, objectFoldersIn, objectsOnlyIn } from './git-objects.ts';
import {
  type GitState,
  stampOfRepository,
  stateAt,
  stateOf,
  statesFolder,
  statesIn,
  tipsOf,
  worktreesIn,
  writeState,
} from './git-states.ts';
import { gitFolderAt, keptFolderOf, repositoriesFolder } from './layout.ts';
import { Room } from './room.ts';
import type { Store } from './store.ts';

// A repository's history is kept as links to its objects and copies of its refs, so that it outlasts a script that
// removes the project and a filter that prunes it.

interface Kept {
  commonDir: string;
  /** A submodule's working tree, in which a file points to the git folder. */
  submodule?: string;
  /** See `stampOfRepository`. Set once all objects that the repository had then are dealt with. */
  stamp?: string;
  /** The digest of the latest state. */
  state?: string;
  /** When each folder of objects last changed, for those that are dealt with. */
  folders: Record<string, number>;
  /** Of the objects that could not be linked. */
  copiedBytes: number;
  /** Some of them did not fit. */
  isPartial?: boolean;
}

/** The rest is left to the next time. */
const MOST_MS = 2000;
const TOUCHED_MS = DAY_MS / 24;

export const recordFile = (kept: string): string => join(kept, 'repository.json');
const isRepository = (commonDir: string): boolean => !!statOf(join(commonDir, 'HEAD'));

export function keptRepositories(place: Place): { folder: string; record: Kept | undefined }[] {
  const folders = namesIn(repositoriesFolder(place)).map((name) => join(repositoriesFolder(place), name));
  return folders.map((folder) => ({ folder, record: readRecord(recordFile(folder)) }));
}

/** Makes the folder one in which git can read objects. */
function prepare(folder: string, commonDir: string): void {
  for (const name of ['objects', 'refs']) mkdirSync(join(folder, name), { recursive: true, mode: 0o700 });
  const isSha256 = /objectformat\s*=\s*sha256/i.test(readText(join(commonDir, 'config')) ?? '');
  const format = '[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = sha256\n';
  writeFileSync(join(folder, 'config'), isSha256 ? format : '');
  writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n');
}

/** Returns whether there was time for all the new objects. */
function keepObjects(record: Kept, folder: string, store: Store): boolean {
  const stopAt = now() + MOST_MS;
  const room = new Room(store, 'snapshot');
  room.count(record.copiedBytes);
  const keep = (name: string): void => {
    const [from, to] = [join(record.commonDir, name), join(folder, name)];
    if (linkObject(from, to, 0o700)) return;
    const size = statOf(from)?.size ?? 0;
    if (room.take(size)) record.isPartial = true;
    else {
      copyObject(from, to, 0o700);
      record.copiedBytes += size;
    }
  };
  for (const each of objectFoldersIn(record.commonDir)) {
    const time = statOf(join(record.commonDir, 'objects', each))?.mtimeMs ?? 0;
    if (record.folders[each] === time) continue;
    if (now() > stopAt) return false;
    const isSettled = Date.now() - time > fileTimeSlack(time);
    objectsOnlyIn(record.commonDir, folder, each).forEach(keep);
    if (isSettled) record.folders[each] = time;
  }
  return true;
}

/** Brings the kept history of the repository at `root` up to date. Returns false where some of it has no room. */
export function keepHistory(root: string, store: Store): boolean {
  const checkout = checkoutOf(root);
  if (!store.keepsCopies || !checkout || !isRepository(checkout.commonDir)) return true;
  const { commonDir, gitDir } = checkout;
  const folder = keptFolderOf(commonDir, store.place);
  const last = readRecord<Kept>(recordFile(folder));
  const stamp = stampOfRepository(commonDir);
  if (last?.stamp === stamp) {
    // The record's time says when the repository was last in use.
    if (Date.now() - (statOf(recordFile(folder))?.mtimeMs ?? 0) > TOUCHED_MS)
      utimesSync(recordFile(folder), new Date(), new Date());
    return !last.isPartial;
  }
  // The refs are read first, so that all their objects are among those that are listed next.
  const [time, state] = [Date.now(), stateOf(commonDir)];
  const text = JSON.stringify(state);
  if (new Room(store, 'snapshot').take(text.length)) return false;
  if (!last) prepare(folder, commonDir);
  const record: Kept = { commonDir, folders: {}, copiedBytes: 0, ...last, stamp: undefined };
  if (gitDir === commonDir && basename(gitDir) !== '.git') record.submodule = checkout.root;
  if (record.isPartial) Object.assign(record, { folders: {}, isPartial: false });
  if (keepObjects(record, folder, store)) {
    if (record.state !== digest(text)) writeRecord(join(statesFolder(folder), `${time}.json`), state);
    Object.assign(record, { stamp, state: digest(text) });
  }
  writeRecord(recordFile(folder), record);
  return !record.isPartial;
}

export function hasHistory(commonDir: string, { place }: Store): boolean {
  const folder = keptFolderOf(commonDir, place);
  return statesIn(folder).length > 0 && !readRecord<Kept>(recordFile(folder))?.isPartial;
}

/** Puts back the objects that a repository has lost. It moves no ref. */
export function restoreObjects(commonDir: string, { place }: Store): void {
  const folder = keptFolderOf(commonDir, place);
  for (const name of objectFoldersIn(folder).flatMap((each) => objectsOnlyIn(folder, commonDir, each))) {
    const [from, to] = [join(folder, name), join(commonDir, name)];
    if (!linkObject(from, to, 0o777)) copyObject(from, to, 0o777);
  }
}

function readIndexFromHead(gitDir: string, place: Place): void {
  const git = gitFolderAt(gitDir, place);
  const noHooks = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.hooksPath', GIT_CONFIG_VALUE_0: devNull };
  orUndefined(() => askGit({ ...git, env: { ...git.env, ...noHooks } }, ['read-tree', 'HEAD'], { seconds: 60 }));
}

/** Rebuilds a git folder that is gone, and those of its submodules, as they were at a time. Nothing is staged. */
export function restoreRepository(commonDir: string, time: number, store: Store): boolean {
  const { place } = store;
  if (isRepository(commonDir)) return true;
  const folder = keptFolderOf(commonDir, place);
  const state = hasHistory(commonDir, store) && stateAt(time, folder);
  if (!state) return false;
  restoreObjects(commonDir, store);
  writeState(state, commonDir);
  for (const gitDir of [commonDir, ...worktreesIn(commonDir)]) readIndexFromHead(gitDir, place);
  const tree = readRecord<Kept>(recordFile(folder))?.submodule;
  if (tree && !statOf(join(tree, '.git'))) {
    mkdirSync(tree, { recursive: true });
    writeFileSync(join(tree, '.git'), `gitdir: ${commonDir}\n`);
  }
  for (const { record } of keptRepositories(place))
    if (record && isInside(record.commonDir, commonDir)) restoreRepository(record.commonDir, time, store);
  return true;
}

/** Whether the repository still has the commits of all its kept states, as after `git gc` and not after a filter. */
function hasLostNothing(commonDir: string, folder: string, place: Place): boolean {
  const tips = new Set<string>();
  for (const { file } of statesIn(folder)) for (const tip of tipsOf(readRecord<GitState>(file) ?? {})) tips.add(tip);
  const input = [...tips].map((tip) => `${tip}\n`).join('');
  const answer = orUndefined(() => askGit(gitFolderAt(commonDir, place), ['cat-file', '--batch-check'], { input }));
  return answer !== undefined && !answer.includes(' missing');
}

/** Keeps the newest states that fit, of those that have held since a time. Returns their size. */
function removeOldStates(folder: string, since: number, mostBytes: number): number {
  let [bytes, isNeeded] = [0, true];
  for (const { time, file } of statesIn(folder).reverse()) {
    if (isNeeded) bytes += statOf(file)?.size ?? 0;
    else rmSync(file, { force: true });
    isNeeded &&= time > since && bytes < mostBytes;
  }
  return bytes;
}

/** Drops old states, and the objects that git has only packed anew. Returns the bytes that the store alone holds. */
export function trimHistory(folder: string, record: Kept, since: number, mostStateBytes: number, place: Place): number {
  const { commonDir, stamp, copiedBytes } = record;
  const stateBytes = removeOldStates(folder, since, mostStateBytes);
  const orphans = objectFoldersIn(folder).flatMap((each) => objectsOnlyIn(folder, commonDir, each));
  const bytes = orphans.reduce((sum, name) => sum + (statOf(join(folder, name))?.size ?? 0), 0);
  const isRepacked =
    orphans.length > 0 && stamp === stampOfRepository(commonDir) && hasLostNothing(commonDir, folder, place);
  if (!isRepacked) return stateBytes + Math.max(bytes, copiedBytes);
  for (const name of orphans) rmSync(join(folder, name), { force: true });
  const left = Math.max(copiedBytes - bytes, 0);
  writeRecord(recordFile(folder), { ...record, copiedBytes: left, folders: {} });
  return stateBytes + left;
}
