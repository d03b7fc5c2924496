import { join } from 'node:path';
import { askGit, type GitFolder, itemsOf } from '../../lib/git/query.ts';
import { LimitError, MEGABYTE } from '../../lib/limits.ts';
import type { Version } from '../history/version.ts';
import { contentsOf } from '../snapshots/commits.ts';
import { LINK_MODE } from '../snapshots/survey.ts';
import { hashOf } from '../store/objects.ts';

export const MOST_MEGABYTES = 100;

/** A file in a commit or the index. */
export interface Entry {
  path: string;
  mode: string;
  blob: string;
}

export interface Content extends Entry {
  /** Absent for a deletion or a submodule. */
  bytes?: Buffer;
}

export function withBytes(git: GitFolder, entries: Entry[]): Content[] {
  if (entries.length === 0) return [];
  const input = entries.map(({ blob }) => `${blob}\n`).join('');
  const sizes = askGit(git, ['cat-file', '--batch-check=%(objectsize)'], { input })?.split('\n') ?? [];
  const blobs = entries.map((entry, at) => ({ ...entry, size: Number(sizes[at]) })).filter(({ size }) => size >= 0);
  if (blobs.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * MEGABYTE)
    throw new LimitError('the files to compare', `${MOST_MEGABYTES} MB`);
  const contents = new Map([...contentsOf(git, blobs)].map(([{ blob }, bytes]) => [blob, bytes]));
  return entries.map((entry) => ({ ...entry, bytes: contents.get(entry.blob) }));
}

/** The items of `ls-tree -z` or `ls-files -z --stage`. */
export function entriesIn(listing: string | undefined, root: string): Entry[] {
  return itemsOf(listing).map((item) => {
    const [, mode = '', blob = '', path = ''] = /^(\d+) (?:[a-z]+ )?(\w{40,})(?: \d)?\t(.*)$/s.exec(item) ?? [];
    return { mode, blob, path: join(root, path) };
  });
}

/** What a commit changes in its first parent. */
export function changesOf(git: GitFolder, root: string, commit: string, parent: string | undefined): Entry[] {
  const listing = askGit(git, ['diff-tree', '-r', '-z', '--no-renames', '--no-commit-id', parent ?? '--root', commit]);
  if (listing === undefined) throw new Error(`git cannot read ${commit}`);
  const items = [...listing.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g)];
  return items.map(([, mode = '', blob = '', path = '']) => ({ mode, blob, path: join(root, path) }));
}

/** Whether a version is what git would check out for some content, with either kind of line end. */
export function isCheckoutOf({ mode, bytes }: Content, version: Version): boolean {
  if (!bytes) return version.kind === 'absent' && Number(mode) === 0;
  if (version.kind === 'link') return mode === LINK_MODE && version.target === bytes.toString();
  if (version.kind !== 'file') return false;
  if (process.platform !== 'win32' && mode.endsWith('755') !== !!(version.mode & 0o100)) return false;
  const withCrlf = (): Buffer => Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
  return version.hash === hashOf(version.size > bytes.length ? withCrlf() : bytes);
}
