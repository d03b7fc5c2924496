import { createHash } from 'node:crypto';
import { readBytes } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined } from '../../lib/values.ts';
import { readJournal } from '../undo/journal.ts';
import { DEFAULT_SETTINGS } from '../undo/restore/defaults.ts';
import { type OpenChange, Timeline } from '../undo/restore/timeline.ts';
import { Store } from '../undo/store.ts';
import { isSameVersion } from '../undo/version.ts';

export interface Loss {
  path: string;
  how: 'removed' | 'overwrote';
}

/** Larger files, and those after the first few hundred, are named without a look at their content. */
const MOST_BYTES = 4 * MEGABYTE;
const MOST_READ = 300;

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

/** For each content, whether git has it too. */
function areInGit(contents: Buffer[], { cwd, env }: Place): boolean[] {
  if (contents.length === 0 || !checkoutOf(cwd)) return [];
  const ids = contents.map((bytes) => createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex'));
  const answer = orUndefined(() =>
    askGit({ cwd, env }, ['cat-file', '--batch-check'], { input: `${ids.join('\n')}\n` }),
  );
  return ids.map((id) => answer?.includes(`${id} blob`) === true);
}

/** Each file that the changes found, with what they made of it in the end. One that was only moved is left out. */
function replaced(changes: OpenChange[]): OpenChange[] {
  const net = new Map<string, OpenChange>();
  for (const change of changes) net.set(change.path, { ...(net.get(change.path) ?? change), after: change.after });
  const rewritten = new Set(changes.filter((change) => !isEdit(change)).map(({ path }) => path));
  const all = [...net.values()].filter(({ before, after }) => !isSameVersion(before, after));
  const kept = new Set(all.map(({ after }) => after.kind === 'file' && after.hash));
  return all.filter(
    ({ path, before }) => rewritten.has(path) && before.kind === 'file' && !before.git && !kept.has(before.hash),
  );
}

/** The uncommitted files that a session's calls have removed or overwritten in its last turn, if that is after `since`. */
export function lossesOfTurn(place: Place, session: string, since: number): Loss[] {
  const store = new Store(place, DEFAULT_SETTINGS);
  const day = new Date(since).toISOString().slice(0, 10);
  const timeline = new Timeline(readJournal(store.folder, { day, offset: 0 }));
  const last = timeline.calls.findLast((step) => step.session === session && step.time >= since);
  const changes = last ? timeline.turnOf(last).flatMap((step) => timeline.openChanges(step)) : [];
  const found = replaced(changes.filter(({ uncertain }) => !uncertain)).map(({ path, before, after }, index) => ({
    path,
    how: after.kind === 'absent' ? ('removed' as const) : ('overwrote' as const),
    old: before.kind === 'file' && before.size <= MOST_BYTES && index < MOST_READ ? store.read(before) : undefined,
  }));
  const lost = found.filter(({ path, old }) => !old || !keepsEveryLine(path, old));
  const read = lost.filter(({ old }) => old);
  const inGit = areInGit(
    read.flatMap(({ old }) => old ?? []),
    place,
  );
  const committed = new Set(read.filter((_, index) => inGit[index]));
  return lost.filter((loss) => !committed.has(loss)).map(({ path, how }) => ({ path, how }));
}
