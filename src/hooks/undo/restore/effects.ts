import type { Effect } from '../../../core/effect.ts';
import type { Undo } from '../../../core/undo-request.ts';
import { MEGABYTE } from '../../../lib/limits.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { unique } from '../../../lib/values.ts';
import { changesNothing } from '../../../workspace/history/step.ts';
import { DEFAULT_SETTINGS } from '../../../workspace/store/settings.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { historyFor } from './locate.ts';
import { type Move, plan } from './plan.ts';
import { select, UnknownStep } from './select.ts';

function effectOf({ path, after }: Move, store: Store): Effect {
  if (after.kind === 'absent') return { kind: 'remove', path, recursive: false };
  const text = (): string | undefined =>
    after.kind === 'file' && after.size <= MEGABYTE ? store.read(after)?.toString() : undefined;
  return { kind: 'write', path, how: 'other', after: text, isRestored: true };
}

/** An undo with what the history says of it, and the writes and removals that it would make. */
export function effectsOfUndo(undo: Undo, place: Place): Effect[] {
  const { request, cwd } = undo;
  if (!request || cwd === undefined) return [undo];
  const history = historyFor(request.paths, { ...place, cwd }, DEFAULT_SETTINGS);
  const { store } = history;
  try {
    const selection = select(request, history);
    // A file that is left only for its size counts, since the user's limit may be higher than the default.
    const moves = (selection ? plan(selection, store) : []).filter(
      (move) => !changesNothing(move) && (!move.left || move.left === 'cannot-save'),
    );
    const sessions = unique((selection?.steps ?? []).map(({ session }) => session));
    const overrides = moves.filter((move) => move.overrides || (move.left && selection?.named.includes(move.path)));
    const reach = { sessions, overrides: overrides.map(({ path }) => path) };
    return [{ ...undo, reach }, ...moves.map((move) => effectOf(move, store))];
  } catch (error) {
    // The command will say so itself.
    if (error instanceof UnknownStep) return [{ ...undo, reach: { sessions: [], overrides: [] } }];
    throw error;
  }
}
