import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { knownEffects } from '../../core/known-effects.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import type { CallRecord } from '../../core/turn.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { withoutContents } from '../../lib/command-contents.ts';
import { shownFrom } from '../../lib/files.ts';
import { oneLine } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { noteGitCall } from '../authors/git-calls.ts';
import { filesDroppedBy } from '../drops/files.ts';
import { footprintOf } from '../footprint.ts';
import { endOfJournal, register } from '../history/journal.ts';
import { cleanUpIfDue } from '../store/cleanup.ts';
import { Store } from '../store/store.ts';
import {
  type Discarded,
  hasOwnWork,
  NOTHING_DISCARDED,
  saveDrops,
  verdictOnLoss,
  verdictOnOwnWork,
} from './discards.ts';
import { watchRepositories } from './git-changes.ts';
import { changesGit } from './git-commands.ts';
import { type LeftOut, sentencesOn, unsavedAmong } from './left-out.ts';
import { expectedMoves } from './moves.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import { runsUndo, saveFor } from './save-call.ts';
import { onceInSession, withStore } from './session.ts';

function stepFor(call: ToolCall, { key, turn }: CallRecord, { session, place, secrets }: Context): OpenCall['step'] {
  // Masking reads the project's env files. A path is spared that, since the step's changes hold it as it is.
  const subject = call.command
    ? secrets().mask(withoutContents(call.command))
    : call.file && shownFrom(place.project, call.file);
  return {
    id: key,
    time: Date.now(),
    session,
    turn,
    call: call.id || undefined,
    tool: oneLine(call.tool, 100),
    subject: oneLine(subject ?? '', 200),
  };
}

/** Saves what a call may change, and what the guards found that it discards. One that only reads touches nothing. */
export function beforeCall(call: ToolCall, context: Context, discards: Discarded = NOTHING_DISCARDED): Verdict[] {
  const isOwnCommand = call.origin?.kind === 'skill' && call.origin.name.startsWith('belay:');
  if (isOwnCommand || strictestOf(context.verdicts)?.action === 'deny') return [];
  const effects = knownEffects(call, context);
  const record = context.turns.recordOf(call);
  const { scope = 'anywhere' } = record ?? footprintOf(call, effects, context.place);
  if (scope === 'none' && discards.drops.length + discards.files.length === 0 && !changesGit(effects)) return [];
  // The history of a worktree that is removed would be out of reach of `belay undo`.
  const isLeaving = hasOwnWork(discards) && effects?.some(({ kind }) => kind === 'drop-checkout');
  const place = isLeaving ? { ...context.place, cwd: context.place.project } : context.place;
  const isKnown = effects && context.isOn('undo') && !effects.some(runsUndo);
  const doomed = isKnown ? orUndefined(() => filesDroppedBy(effects, call, context.place)) : undefined;
  let saved: OpenCall | undefined;
  let unsaved: LeftOut = {};
  const notice = withStore({ ...context, place }, (store) => {
    store.followRename();
    register(store);
    if (!record) throw new Error(`the call could not be recorded in ${place.stateDir}`);
    const { files, folders, modes, snapshot, droppedBytes, leftOut } = saveFor(
      { effects, scope, dropped: doomed, discarded: discards.files },
      store,
    );
    const step = stepFor(call, record, context);
    const dropped = discards.drops.length > 0 ? saveDrops(discards, store) : undefined;
    if (store.keepsCopies) noteGitCall(step, effects ?? [], snapshot, store, context);
    const position = snapshot && endOfJournal(store);
    const [moves, repositories] = [expectedMoves(effects, place), watchRepositories(effects, snapshot, store)];
    const open = { step, files, folders, modes, moves, repositories, dropped, position };
    new OpenCalls(store.folder).set(record.key, open, snapshot);
    saved = open;
    unsaved = unsavedAmong(files, store);
    cleanUpIfDue(store, false, droppedBytes);
    return onceInSession(sentencesOn(leftOut, store), context);
  });
  const verdict = verdictOnOwnWork(discards, saved, context);
  const loss =
    doomed && verdict?.action !== 'deny'
      ? verdictOnLoss(doomed, saved ? unsaved : undefined, call, context)
      : undefined;
  return [notice, loss ?? verdict].flatMap((verdict) => verdict ?? []);
}

/** Takes a snapshot of a worktree that the call is unlikely to touch, and says nothing of it. */
export function beforeCallNearby(call: ToolCall, context: Context): Verdict[] {
  const record = context.turns.recordOf(call);
  if (!record) return [];
  ignoringStateErrors(() => {
    const store = Store.of(context);
    const { snapshot } = saveFor({ effects: [], scope: 'anywhere', dropped: undefined, discarded: [] }, store);
    const open = { step: stepFor(call, record, context), files: {}, folders: [], position: endOfJournal(store) };
    if (snapshot) new OpenCalls(store.folder).set(record.key, { ...open, isNearby: true }, snapshot);
    cleanUpIfDue(store, false);
  });
  return [];
}
