import { type Reach, reachOf } from '../../analysis/reach.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { withoutContents } from '../../lib/command-contents.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { oneLine } from '../../lib/text.ts';
import { knownEffects } from '../known-effects.ts';
import { cleanUpIfDue } from './cleanup.ts';
import { folderModesIn } from './folder-modes.ts';
import { endOfJournal, register } from './journal.ts';
import { type LeftOut, newlyLeftOut, sentencesOn, TOO_MANY, unsavedAmong } from './left-out.ts';
import { filesIn, isNotWorthSaving, pathsNamedBy } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import { hasOwnWork, saveDrops, verdictOnOwnWork } from './own-work/discards.ts';
import { noDiscards } from './own-work/own-work.ts';
import { noteGitCall } from './own-work/turn.ts';
import { saveFiles } from './saved-files.ts';
import { keyOf, type Memory, onceInSession, type UndoContext, withStore } from './session.ts';
import { settleEnded } from './settle.ts';
import { dropSurveys, takeSnapshot } from './snapshot.ts';
import { newStepId } from './step.ts';
import type { Store } from './store.ts';

/** `belay undo` records its own step, which a record of the same files would repeat. */
const runsUndo = (effect: Effect): boolean => effect.kind === 'undo';

const runsChmod = (effect: Effect): boolean => effect.kind === 'run' && effect.program === 'chmod';

/** Saves files, and all the files in folders. */
function saveNamed(
  files: string[],
  folders: string[],
  store: Store,
): Pick<OpenCall, 'files' | 'folders'> & { leftOut: LeftOut } {
  const listings = new Map(folders.map((folder) => [folder, filesIn(folder, store)]));
  const saved = saveFiles(
    store,
    [files, ...listings.values()].flatMap((paths) => paths ?? []),
  );
  const crowded = folders.filter((folder) => !listings.get(folder)).map((folder) => [folder, TOO_MANY]);
  const leftOut = { ...Object.fromEntries(crowded), ...unsavedAmong(saved, store) };
  return { files: saved, folders: folders.filter((folder) => listings.get(folder)), leftOut };
}

const stepIdOf = memoize((_: ToolCall) => newStepId());

function stepFor(call: ToolCall, { session, place, secrets, recall }: UndoContext): OpenCall['step'] {
  // Masking reads the project's env files. A path is spared that, since the step's changes hold it as it is.
  const subject = call.command
    ? secrets().mask(withoutContents(call.command))
    : call.file && shownFrom(place.project, call.file);
  return {
    id: stepIdOf(call),
    time: Date.now(),
    session,
    turn: recall<Memory>()?.turn ?? session,
    call: call.id || undefined,
    tool: oneLine(call.tool, 100),
    subject: oneLine(subject ?? '', 200),
  };
}

/** Saves the files that effects name and, where they may reach others, the working tree. */
function saveFor(effects: readonly Effect[] | undefined, reach: Reach, more: Iterable<string>, store: Store) {
  const paths = effects && !effects.some(runsUndo) ? pathsNamedBy(effects, store) : [];
  const named = new Set(paths.filter((path) => entryAt(path)?.isDirectory()));
  const meetsTree = [...named].some((folder) => isInside(folder, store.root) || isInside(store.root, folder));
  const taken = reach === 'anywhere' || meetsTree ? takeSnapshot(store) : undefined;
  if (taken) settleEnded(store, () => taken);
  const snapshot = taken?.refusal ? undefined : taken;
  if (snapshot && effects?.some(runsChmod)) dropSurveys(store, snapshot);
  // A folder in the working tree is left to the snapshot, which knows its clean files.
  const { files, folders, leftOut } = saveNamed(
    [...paths.filter((path) => !named.has(path)), ...more],
    [...named].filter((folder) => !(snapshot && isInside(folder, store.root)) && !isNotWorthSaving(folder, store)),
    store,
  );
  const skipped = new Set(snapshot?.skipped);
  const isSaved = (folder: string): boolean =>
    folders.includes(folder) ||
    (!!snapshot && isInside(folder, store.root) && ![...upwardFrom(folder)].some((each) => skipped.has(each)));
  const modes = named.size > 0 ? folderModesIn([...named].filter(isSaved), skipped) : undefined;
  return { files, folders, modes, snapshot, leftOut: { ...leftOut, ...(taken && newlyLeftOut(taken, store)) } };
}

/** Saves what a call may change, and what the guards found that it discards. One that only reads touches nothing. */
export function beforeCall(call: ToolCall, context: UndoContext, discards = noDiscards()): Verdict[] {
  const isOwnCommand = call.origin?.kind === 'skill' && call.origin.name.startsWith('belay:');
  if (isOwnCommand || strictestOf(context.verdicts)?.action === 'deny') return [];
  const effects = knownEffects(call, context);
  const reach = effects ? reachOf(effects) : 'anywhere';
  if (reach === 'none' && discards.drops.size + discards.files.size === 0) return [];
  // The history of a worktree that is removed would be out of reach of `belay undo`.
  const isLeaving = hasOwnWork(discards) && effects?.some(({ kind }) => kind === 'drop-checkout');
  const place = isLeaving ? { ...context.place, cwd: context.place.project } : context.place;
  let saved: OpenCall | undefined;
  const notice = withStore({ ...context, place }, (store) => {
    register(store);
    const { files, folders, modes, snapshot, leftOut } = saveFor(effects, reach, discards.files, store);
    const step = stepFor(call, context);
    const dropped = discards.drops.size > 0 ? saveDrops(discards, store) : undefined;
    const isGitCall = noteGitCall(step, effects ?? [], snapshot, store, context) || undefined;
    const position = snapshot && endOfJournal(store);
    const open = { step, agent: context.agent, files, folders, modes, dropped, isGitCall, position };
    new OpenCalls(store.folder).set(keyOf(call, context), open, snapshot);
    saved = open;
    cleanUpIfDue(store, false);
    return onceInSession(sentencesOn(leftOut, store), context);
  });
  return [notice, verdictOnOwnWork(discards, saved, context)].flatMap((verdict) => verdict ?? []);
}
