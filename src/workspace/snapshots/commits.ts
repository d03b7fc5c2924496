import { join } from 'node:path';
import { pathIn } from '../../lib/git/pathspec.ts';
import { askGit, bytesFromGit, type GitFolder, itemsOf, writeFromGit } from '../../lib/git/query.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { foldFully, ignoresCase } from '../../lib/paths/spelling.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import type { Version } from '../history/version.ts';
import { writeNewFile } from '../store/contents.ts';
import { gitFolderAt, withKeptObjects } from '../store/layout.ts';
import { hashOf } from '../store/objects.ts';
import { diskOf, Room } from '../store/room.ts';
import type { Store } from '../store/store.ts';
import { hasAccents } from './spellings.ts';
import { LINK_MODE, type Survey } from './survey.ts';

/** A repository as a snapshot found it. Its clean tracked files are not copied, because `commit` holds them. */
export interface RepositoryState extends Survey {
  root: string;
  commonDir: string;
  /** Absent before the first commit. */
  commit?: string;
  /** Changes whenever the index does. */
  indexStamp: string;
  /** The tracked files that differ from `commit`. */
  changed: string[];
  surveyedAt: number;
}

interface Blob {
  path: string;
  mode: string;
  blob: string;
  size: number;
}

/** What is read into memory at once. A larger file goes straight to the disk. */
const BATCH_BYTES = 4 * MEGABYTE;
/** Past this many files of one step, the rest stay in git alone. */
const MOST_COPIES = 2000;

export const objectsOf = ({ commonDir }: { commonDir: string }, { place }: Store): GitFolder =>
  gitFolderAt(commonDir, place);

/** Commits never change, and a snapshot and its comparison ask about the same two. */
let lastDiff: { question?: string; names: string[] } = { names: [] };

/** The paths that differ between a state's commit and another. Undefined where git cannot tell. */
export function changedSince(store: Store, state: RepositoryState, commit: string | undefined): string[] | undefined {
  if (state.commit === commit) return [];
  if (!state.commit || !commit) return undefined;
  const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', state.commit, commit];
  if (lastDiff.question !== args.join()) {
    const listing = orUndefined(() => askGit(withKeptObjects(state.commonDir, store.place), args));
    if (listing === undefined) return undefined;
    lastDiff = { question: args.join(), names: itemsOf(listing) };
  }
  return lastDiff.names;
}

/** The names that a commit has for some paths, where the disk may spell them in another way. */
function namesInCommit(store: Store, { root, commonDir, commit = '' }: RepositoryState, paths: string[]): string[] {
  const names = paths.map((path) => pathIn(root, path));
  if (names.length === 0 || !(ignoresCase(root) || names.some(hasAccents))) return names;
  const args = ['ls-tree', '-r', '-z', '--name-only', '--full-tree', commit];
  const listing = orUndefined(() => askGit(withKeptObjects(commonDir, store.place), args));
  const folded = new Set(names.map(foldFully));
  return unique([...names, ...itemsOf(listing).filter((name) => folded.has(foldFully(name)))]);
}

/** The files of a state's commit: at least those at `paths`, or all. Undefined where the commit is gone. */
export function blobsOf(store: Store, state: RepositoryState, paths: string[] = []): Blob[] | undefined {
  if (!state.commit) return [];
  const names = namesInCommit(store, state, paths);
  const args = ['ls-tree', '-r', '-l', '-z', '--full-tree', state.commit, '--', ...literalPathspecs(names)];
  const listing = orUndefined(() => askGit(withKeptObjects(state.commonDir, store.place), args));
  if (listing === undefined) return undefined;
  return itemsOf(listing).flatMap((item) => {
    const [, mode = '', blob = '', size, path] = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s.exec(item) ?? [];
    return path ? { path: join(state.root, path), mode, blob, size: Number(size) } : [];
  });
}

function* batchesOf(blobs: Blob[]): Generator<Blob[]> {
  let [batch, bytes]: [Blob[], number] = [[], 0];
  for (const blob of blobs) {
    if (bytes + blob.size > BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(blob);
    bytes += blob.size;
  }
  if (batch.length > 0) yield batch;
}

export function* contentsOf(git: GitFolder, blobs: Blob[]): Generator<[Blob, Buffer]> {
  for (const batch of batchesOf(blobs.filter(({ size }) => size <= BATCH_BYTES))) {
    const input = batch.map(({ blob }) => `${blob}\n`).join('');
    const output = orUndefined(() => bytesFromGit(git, ['cat-file', '--batch=%(objectsize)'], { input }));
    let at = 0;
    for (const blob of batch) {
      const start = (output?.indexOf('\n', at) ?? 0) + 1;
      const isThere = output?.toString('latin1', at, start - 1) === String(blob.size);
      at = isThere ? start + blob.size + 1 : start;
      if (isThere) yield [blob, output.subarray(start, at - 1)];
    }
  }
}

/** The hash of a blob that is too large for memory. It has to pass through the disk, even if it is not to stay there. */
function hashOfLarge(git: GitFolder, { blob, size }: Blob, store: Store, isCopied: boolean): string | undefined {
  if (!store.keepsCopies || size > Math.min(diskOf(store).spare, store.maxFileBytes)) return undefined;
  const write = (draft: string): boolean =>
    writeNewFile(draft, (fd) => writeFromGit(git, ['cat-file', 'blob', blob], fd));
  const content = orUndefined(() => store.objects.putWritten(write, (each) => isCopied && each.size === size));
  return content?.size === size ? content.hash : undefined;
}

/** The versions that clean files had. They are copied, so that they outlast a rewritten history and a removed `.git`. */
export function versionsOf(store: Store, state: RepositoryState, blobs: Blob[]): Map<string, Version> {
  const versions = new Map<string, Version>(
    blobs.map(({ path, size, blob }) => [path, { kind: 'unsaved', why: 'limit', size, stamp: blob }]),
  );
  const { root: repository, commonDir, commit = '' } = state;
  const [git, room] = [withKeptObjects(commonDir, store.place), new Room(store, 'snapshot')];
  let copies = store.keepsCopies ? MOST_COPIES : 0;
  const isCopied = ({ size }: Blob): boolean => copies-- > 0 && size <= store.maxFileBytes && !room.take(size);
  const note = ({ path, mode, blob, size }: Blob, hash: string): void => {
    const permissions = state.modes[mode] ?? Number.parseInt(mode.slice(3), 8);
    versions.set(path, { kind: 'file', hash, size, mode: permissions, git: { repository, commonDir, commit, blob } });
  };
  for (const [blob, bytes] of contentsOf(git, blobs)) {
    if (blob.mode === LINK_MODE) versions.set(blob.path, { kind: 'link', target: bytes.toString() });
    else note(blob, (isCopied(blob) && orUndefined(() => store.objects.put(bytes))) || hashOf(bytes));
  }
  for (const blob of blobs.filter(({ size }) => size > BATCH_BYTES)) {
    const hash = hashOfLarge(git, blob, store, isCopied(blob));
    if (hash) note(blob, hash);
  }
  return versions;
}
