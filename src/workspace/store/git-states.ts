import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { readRecord } from '../../core/state/records.ts';
import { namesIn, readBytes, stampOf, statOf } from '../../lib/files.ts';
import { entriesOf, filesUnder } from '../../lib/folders.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';

/** A git folder's refs and settings at one moment, by their paths in it. The bytes are in base64. */
export type GitState = Record<string, { bytes: string; mode: number }>;

const FILES = ['HEAD', 'config', 'packed-refs', 'shallow', 'logs/refs/stash', 'objects/info/alternates'];
const FOLDERS = ['refs', 'reftable', 'info', 'hooks'];
const WORKTREE_FILES = ['HEAD', 'gitdir', 'commondir'];
const MOST_REFS = 50_000;
const MOST_MEGABYTES = 8;

export const worktreesIn = (commonDir: string): string[] =>
  namesIn(join(commonDir, 'worktrees')).map((name) => join(commonDir, 'worktrees', name));

/** Differs after git has moved a ref or added an object. Git replaces a ref by a rename, which shows in its folder. */
export function stampOfRepository(commonDir: string): string {
  const folders = [join(commonDir, 'refs')];
  for (const folder of folders)
    for (const entry of entriesOf(folder)) if (entry.isDirectory()) folders.push(join(folder, entry.name));
  const files = [...FILES, 'index', 'objects/pack', 'reftable', 'worktrees'].map((name) => join(commonDir, name));
  const heads = worktreesIn(commonDir).map((gitDir) => join(gitDir, 'HEAD'));
  const stamps = [...files, ...heads, ...folders].map(statOf).map((stats) => stats && stampOf(stats));
  return digest(stamps.join());
}

export function stateOf(commonDir: string): GitState {
  const isLeftOut = ({ name }: { name: string }): boolean => /\.(?:sample|lock)$/.test(name);
  const paths = [
    ...FILES.map((name) => join(commonDir, name)),
    ...FOLDERS.flatMap((name) => filesUnder(join(commonDir, name), isLeftOut, MOST_REFS)),
    ...worktreesIn(commonDir).flatMap((gitDir) => WORKTREE_FILES.map((name) => join(gitDir, name))),
  ];
  const state: GitState = {};
  for (const path of paths) {
    const bytes = orUndefined(() => readBytes(path, MOST_MEGABYTES));
    const name = relative(commonDir, path).replaceAll(sep, '/');
    if (bytes) state[name] = { bytes: bytes.toString('base64'), mode: (statOf(path)?.mode ?? 0o644) & 0o777 };
  }
  return state;
}

/** Leaves the files that are there. `HEAD` goes last, since it is what makes the folder a repository. */
export function writeState({ HEAD, ...others }: GitState, commonDir: string): void {
  for (const folder of ['objects', 'refs']) mkdirSync(join(commonDir, folder), { recursive: true });
  for (const [name, { bytes, mode }] of Object.entries({ ...others, ...(HEAD && { HEAD }) })) {
    const path = join(commonDir, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!statOf(path)) writeFileSync(path, Buffer.from(bytes, 'base64'), { mode });
  }
}

/** The ids of the commits and tags that its refs and stashes name. */
export function tipsOf(state: GitState): string[] {
  const refs = Object.entries(state).filter(([name]) => /^(?:HEAD|packed-refs|(?:logs\/)?refs\/.*)$/.test(name));
  const text = refs.map(([, { bytes }]) => Buffer.from(bytes, 'base64').toString()).join('\n');
  return text.match(/\b(?!0+\b)(?:[\da-f]{64}|[\da-f]{40})\b/g) ?? [];
}

export const statesFolder = (kept: string): string => join(kept, 'states');

/** The states that are kept of a repository, oldest first. Each held from its time until the next one's. */
export function statesIn(kept: string): { time: number; file: string }[] {
  return namesIn(statesFolder(kept))
    .filter((name) => /^\d+\.json$/.test(name))
    .map((name) => ({ time: Number.parseInt(name, 10), file: join(statesFolder(kept), name) }))
    .sort((one, other) => one.time - other.time);
}

export function stateAt(time: number, kept: string): GitState | undefined {
  const found = statesIn(kept).findLast((state) => state.time <= time);
  return found && readRecord(found.file);
}
