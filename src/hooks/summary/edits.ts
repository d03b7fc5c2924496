import { dirname } from 'node:path';
import type { CallRecord } from '../../core/turn.ts';
import { decodeText, isInside, readBytes, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { orUndefined } from '../../lib/values.ts';
import { withBytes } from '../../workspace/authors/blobs.ts';
import { netChanges } from '../../workspace/changes.ts';
import { classify } from '../../workspace/classify.ts';
import type { Change } from '../../workspace/history/step.ts';
import type { OpenChange } from '../../workspace/history/timeline.ts';
import { isSameVersion, type Version } from '../../workspace/history/version.ts';
import type { Store } from '../../workspace/store/store.ts';

/** A change to one of the project's files. */
export interface ProjectChange extends OpenChange {
  /** The top of its working tree. */
  root: string;
  /** From there, with forward slashes. */
  name: string;
}

/** A file's text before and after. A file that is not there has none. */
export interface Edit {
  name: string;
  before: string;
  after: string;
}

export const LARGEST_TEXT = MEGABYTE;
const MOST_BYTES = 32 * MEGABYTE;

/** Leaves out scratch files elsewhere, build output, and the files of a clone or worktree that was removed whole. */
export function inProject(changes: OpenChange[], { root: own, place }: Store): ProjectChange[] {
  const rootOf = memoize((folder: string) => {
    const root = checkoutOf(folder)?.root;
    return isInside(folder, own) && !(root && isInside(root, own)) ? own : root;
  });
  return changes.flatMap((change) => {
    const { path, before } = change;
    const root = rootOf(dirname(path));
    const clone = before.kind === 'file' ? before.git?.repository : undefined;
    if (!root || (clone && clone !== own && !statOf(clone))) return [];
    const name = pathIn(root, path);
    const isOutput =
      (before.kind === 'unsaved' && before.why === 'reproducible') ||
      (!clone && classify(path, { place }, { top: root, isFolder: false }).disposable?.certain);
    return isOutput ? [] : { ...change, root, name };
  });
}

/**
 * The changes that the agent made itself. What a pull, a merge or a switch of branch brings is other people's work,
 * unless the call names the file or one of the turn's commits has it. Changes that follow on each other are joined.
 */
export function ownChanges(changes: ProjectChange[], calls: CallRecord[], committed: Set<string>): ProjectChange[] {
  const differs = new Set(netChanges(changes).map(({ path }) => path));
  const checkouts = new Map(calls.flatMap(({ key, checksOut, named = [] }) => (checksOut ? [[key, named]] : [])));
  const joined: ProjectChange[] = [];
  const latest = new Map<string, ProjectChange>();
  for (const change of changes) {
    const { path, step, before, after } = change;
    const isBrought = checkouts.get(step.id)?.every((each) => !isInside(path, each)) && !committed.has(path);
    if (isBrought || !differs.has(path)) continue;
    const last = latest.get(path);
    if (last && isSameVersion(last.after, before)) Object.assign(last, { after, step });
    else {
      const copy = { ...change };
      joined.push(copy);
      latest.set(path, copy);
    }
  }
  return joined.filter(({ before, after }) => !isSameVersion(before, after));
}

/** A small file's content in some version: from the store, or from the disk while the file is still so. */
export function bytesOf(path: string, version: Version, store: Store): Buffer | undefined {
  if (version.kind === 'absent' || version.kind === 'link') return Buffer.alloc(0);
  if (version.size > LARGEST_TEXT) return undefined;
  const copy = version.kind === 'file' ? store.read(version) : undefined;
  if (copy || entryAt(path)?.size !== version.size) return copy;
  const present = store.inspect(path);
  const isReadable = present.kind === 'file' || (present.kind === 'unsaved' && present.why === 'off');
  return isReadable && isSameVersion(present, version) ? orUndefined(() => readBytes(path)) : undefined;
}

/** With undo off, a file's earlier content is known only if it was committed. Its size tells in which commit. */
function committedBefore(changes: ProjectChange[], revisions: string[], store: Store): Map<Change, Buffer> {
  const unsaved = changes.filter(
    ({ root, before }) => root === store.root && before.kind === 'unsaved' && before.size <= LARGEST_TEXT,
  );
  const entries = unsaved.flatMap(({ path, name }) =>
    revisions.map((revision) => ({ path, mode: '', blob: `${revision}:${name}` })),
  );
  const contents = orUndefined(() => withBytes({ cwd: store.root, env: store.place.env }, entries)) ?? [];
  return new Map(
    unsaved.flatMap((change) => {
      const size = 'size' in change.before && change.before.size;
      const bytes = contents.find((each) => each.path === change.path && each.bytes?.length === size)?.bytes;
      return bytes ? [[change, bytes]] : [];
    }),
  );
}

/** The changes whose text is known. `revisions` are the commits that HEAD has been at, oldest first. */
export function editsOf(changes: ProjectChange[], revisions: string[], store: Store): Edit[] {
  const inGit = store.keepsCopies ? undefined : committedBefore(changes, revisions, store);
  const textOf = (bytes: Buffer): string => decodeText(bytes).replace(/\r\n?/g, '\n');
  let room = MOST_BYTES;
  return changes.flatMap((change) => {
    const before = room > 0 && (inGit?.get(change) ?? bytesOf(change.path, change.before, store));
    const after = before && bytesOf(change.path, change.after, store);
    if (!before || !after) return [];
    room -= before.length + after.length;
    return { name: change.name, before: textOf(before), after: textOf(after) };
  });
}
