import { createHash } from 'node:crypto';
import { isInside, readBytes } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { askGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { orUndefined } from '../../lib/values.ts';
import { netChanges } from '../../workspace/changes.ts';
import type { OpenChange } from '../../workspace/history/timeline.ts';
import type { Store } from '../../workspace/store/store.ts';

export interface Loss {
  path: string;
  how: 'removed' | 'overwrote';
}

/** Past this much in all, files are named without a look at their content. */
const MOST_BYTES = 32 * MEGABYTE;

/** An edit replaces only the text that it quotes, and is shown to the user as a diff. */
const isEdit = ({ step }: OpenChange): boolean => /edit|patch/i.test(step.tool);

function keepsEveryLine(path: string, old: Buffer): boolean {
  const lines = orUndefined(() => readBytes(path)?.toString('latin1').split('\n'));
  const kept = new Set(lines);
  return (
    !!lines &&
    !old.includes(0) &&
    old
      .toString('latin1')
      .split('\n')
      .every((line) => !line || kept.has(line))
  );
}

const blobId = (bytes: Buffer): string =>
  createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');

/** The ids under which git may hold a file: as it is, with its line ends converted, or as a Git LFS pointer. */
function blobIdsOf({ hash, size }: { hash: string; size: number }, bytes: Buffer | undefined): string[] {
  const pointer = Buffer.from(`version https://git-lfs.github.com/spec/v1\noid sha256:${hash}\nsize ${size}\n`);
  const converted = bytes?.includes('\r\n') && Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return [pointer, bytes, converted].flatMap((form) => (form ? blobId(form) : []));
}

/**
 * The ids of what the index and the last commit have at these paths, and of what commits and stashes have changed
 * since a time. That git has an object proves nothing: a stash that was popped leaves its files behind, with no ref.
 */
function heldByGit(paths: string[], since: number, { root: cwd, place }: Store): Set<string> {
  const { env } = place;
  const checkout = paths.length > 0 && checkoutOf(cwd);
  const root = checkout && realPath(checkout.root, place);
  if (!root) return new Set();
  const ask = (args: string[], input?: string): string =>
    orUndefined(() => askGit({ cwd, env }, args, { input })) ?? '';
  const names = paths.filter((path) => isInside(path, root)).map((path) => pathIn(root, path));
  const present = ask(['cat-file', '--batch-check'], names.map((name) => `:0:${name}\nHEAD:${name}\n`).join(''));
  const recent = ['--all', '--reflog', `--max-age=${Math.floor(since / 1000)}`];
  const changed = ask(['log', ...recent, '--format=', '--raw', '--no-abbrev', '--no-renames', '--root', '-m']);
  return new Set(`${present}${changed}`.match(/\b[\da-f]{40}\b/g));
}

/** A file that was only moved is left out. */
function replaced(changes: OpenChange[]): OpenChange[] {
  const rewritten = new Set(changes.filter((change) => !isEdit(change)).map(({ path }) => path));
  const all = netChanges(changes);
  const kept = new Set(all.map(({ after }) => after.kind === 'file' && after.hash));
  return all.filter(
    ({ path, before }) => rewritten.has(path) && before.kind === 'file' && !before.git && !kept.has(before.hash),
  );
}

/** The uncommitted files that the changes have removed or overwritten. */
export function lossesAmong(changes: OpenChange[], store: Store): Loss[] {
  let room = MOST_BYTES;
  const lost = replaced(changes).flatMap(({ path, before, after }) => {
    if (before.kind !== 'file') return [];
    const old = before.size <= room ? store.read(before) : undefined;
    room -= old?.length ?? 0;
    const how: Loss['how'] = after.kind === 'absent' ? 'removed' : 'overwrote';
    return old && keepsEveryLine(path, old) ? [] : { path, how, ids: blobIdsOf(before, old) };
  });
  const held = heldByGit(
    lost.map(({ path }) => path),
    changes[0]?.step.time ?? 0,
    store,
  );
  return lost.filter(({ ids }) => !ids.some((id) => held.has(id))).map(({ path, how }) => ({ path, how }));
}
