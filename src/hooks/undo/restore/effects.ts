import type { Effect } from '../../../core/effect.ts';
import type { Undo } from '../../../core/undo-request.ts';
import { MEGABYTE } from '../../../lib/limits.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { unique } from '../../../lib/values.ts';
import { changesNothing, type Move } from '../../../workspace/history/step.ts';
import { DEFAULT_SETTINGS } from '../../../workspace/store/settings.ts';
import type { Store } from '../../../workspace/store/store.ts';
import { UnknownStep } from './ids.ts';
import { historyFor } from './locate.ts';
import { type FilePlan, plan } from './plan.ts';
import { select } from './select.ts';

function effectOf({ path, after }: FilePlan, store: Store): Effect {
  if (after.kind === 'absent') return { kind: 'remove', path, recursive: false };
  const text = (): string | undefined =>
    after.kind === 'file' && after.size <= MEGABYTE ? store.read(after)?.toString() : undefined;
  return { kind: 'write', path, how: 'other', after: text, isRestored: true };
}

const effectsOfMove = ({ from, to }: Move): Effect[] => [
  { kind: 'remove', path: from, recursive: false, movedTo: to },
  { kind: 'write', path: to, how: 'other', from, isRestored: true },
];

/** An undo with what the history says of it, and the moves, writes and removals that it would make. */
export function effectsOfUndo(undo: Undo, place: Place): Effect[] {
  const { request, cwd } = undo;
  if (!request || request.purge || cwd === undefined) return [undo];
  const history = historyFor(request.operands, { ...place, cwd }, DEFAULT_SETTINGS);
  const { store } = history;
  const harmless = [{ ...undo, reach: { sessions: [], overrides: [] } }];
  try {
    const selection = select(request, history);
    if (!selection) return harmless;
    const { cleared, moves, files: all } = plan(selection, store);
    // A file that is left only for its size counts, since the user's limit may be higher than the default.
    const files = all.filter((file) => !changesNothing(file) && (!file.left || file.left === 'cannot-save'));
    const sessions = unique(selection.steps.map(({ session }) => session));
    const overrides = files.filter((file) => file.overrides || (file.left && selection.named.includes(file.path)));
    return [
      { ...undo, reach: { sessions, overrides: overrides.map(({ path }) => path) } },
      ...cleared.map((file) => effectOf(file, store)),
      ...moves.flatMap(effectsOfMove),
      ...files.map((file) => effectOf(file, store)),
    ];
  } catch (error) {
    // The command will say so itself.
    if (error instanceof UnknownStep) return harmless;
    throw error;
  }
}
