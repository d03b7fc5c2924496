import { join } from 'node:path';
import { Config } from '../../lib/git/config.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { askGit, bytesFromGit, type GitFolder, itemsOf } from '../../lib/git/query.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Version } from '../history/version.ts';
import { hashOf } from '../store/objects.ts';
import { bytesPerCall, type Store } from '../store/store.ts';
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

const BATCH_BYTES = 100 * MEGABYTE;
/** Past this many files of one step, the rest stay in git alone. */
const MOST_COPIES = 2000;

/** Reads objects without the working tree, which the call may have removed. No filter runs on them. */
export function objectsOf({ commonDir }: { commonDir: string }, { place }: Store): GitFolder {
  const env = { ...place.env, GIT_DIR: commonDir, GIT_WORK_TREE: commonDir };
  return { cwd: commonDir, env, config: () => Config.parse('') };
}

/** The paths that differ between a state's commit and another. Undefined where git cannot tell. */
export function changedSince(store: Store, state: RepositoryState, commit: string | undefined): string[] | undefined {
  if (state.commit === commit) return [];
  if (!state.commit || !commit) return undefined;
  const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', state.commit, commit];
  const listing = orUndefined(() => askGit(objectsOf(state, store), args));
  return listing === undefined ? undefined : itemsOf(listing);
}

/** The files of a state's commit: at least those at `paths`, or all. Undefined where the commit is gone. */
export function blobsOf(store: Store, state: RepositoryState, paths: string[] = []): Blob[] | undefined {
  if (!state.commit) return [];
  const names = paths.map((path) => pathIn(state.root, path));
  const args = ['ls-tree', '-r', '-l', '-z', '--full-tree', state.commit, '--', ...literalPathspecs(names)];
  const listing = orUndefined(() => askGit(objectsOf(state, store), args));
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

/** The versions that clean files had. They are copied, so that they outlast a rewritten history and a removed `.git`. */
export function versionsOf(store: Store, state: RepositoryState, blobs: Blob[]): Map<string, Version> {
  const versions = new Map<string, Version>(
    blobs.map(({ path, size, blob }) => [path, { kind: 'unsaved', why: 'limit', size, stamp: blob }]),
  );
  let [room, copies] = [bytesPerCall(store.settings), MOST_COPIES];
  for (const [{ path, mode, blob, size }, bytes] of contentsOf(objectsOf(state, store), blobs)) {
    room -= size;
    const isCopied = room >= 0 && copies-- > 0 && size <= store.maxFileBytes;
    const hash = (isCopied && orUndefined(() => store.objects.put(bytes))) || hashOf(bytes);
    const git = { repository: state.root, commit: state.commit ?? '', blob };
    const file = {
      kind: 'file',
      hash,
      size,
      mode: state.modes[mode] ?? Number.parseInt(mode.slice(3), 8),
      git,
    } as const;
    versions.set(path, mode === LINK_MODE ? { kind: 'link', target: bytes.toString() } : file);
  }
  return versions;
}
