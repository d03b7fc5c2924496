import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { knownEffects } from '../../core/known-effects.ts';
import type { CallRecord, WriteScope } from '../../core/turn.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { withoutContents } from '../../lib/command-contents.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { oneLine } from '../../lib/text.ts';
import { noteGitCall } from '../authors/git-calls.ts';
import { footprintOf } from '../footprint.ts';
import { endOfJournal, register } from '../history/journal.ts';
import { dropSurveys, takeSnapshot } from '../snapshots/snapshot.ts';
import { cleanUpIfDue } from '../store/cleanup.ts';
import { saveFiles } from '../store/saved-files.ts';
import type { Store } from '../store/store.ts';
import { type Discarded, hasOwnWork, NOTHING_DISCARDED, saveDrops, verdictOnOwnWork } from './discards.ts';
import { folderModesIn } from './folder-modes.ts';
import { type LeftOut, newlyLeftOut, sentencesOn, TOO_MANY, unsavedAmong } from './left-out.ts';
import { filesIn, isNotWorthSaving, pathsToSave } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import { onceInSession, withStore } from './session.ts';
import { settle } from './settle.ts';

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

/** Saves the files that effects name and, where they may reach others, the working tree. */
function saveFor(effects: readonly Effect[] | undefined, scope: WriteScope, more: Iterable<string>, store: Store) {
  const paths = effects && !effects.some(runsUndo) ? pathsToSave(effects, store) : [];
  const named = new Set(paths.filter((path) => entryAt(path)?.isDirectory()));
  const meetsTree = [...named].some((folder) => isInside(folder, store.root) || isInside(store.root, folder));
  const taken = scope === 'anywhere' || meetsTree ? takeSnapshot(store) : undefined;
  if (taken) settle(store, () => taken);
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
export function beforeCall(call: ToolCall, context: Context, discards: Discarded = NOTHING_DISCARDED): Verdict[] {
  const isOwnCommand = call.origin?.kind === 'skill' && call.origin.name.startsWith('belay:');
  if (isOwnCommand || strictestOf(context.verdicts)?.action === 'deny') return [];
  const effects = knownEffects(call, context);
  const record = context.turns.recordOf(call);
  const { scope = 'anywhere' } = record ?? footprintOf(call, effects, context.place);
  if (scope === 'none' && discards.drops.length + discards.files.length === 0) return [];
  // The history of a worktree that is removed would be out of reach of `belay undo`.
  const isLeaving = hasOwnWork(discards) && effects?.some(({ kind }) => kind === 'drop-checkout');
  const place = isLeaving ? { ...context.place, cwd: context.place.project } : context.place;
  let saved: OpenCall | undefined;
  const notice = withStore({ ...context, place }, (store) => {
    register(store);
    if (!record) throw new Error(`the call could not be recorded in ${place.stateDir}`);
    const { files, folders, modes, snapshot, leftOut } = saveFor(effects, scope, discards.files, store);
    const step = stepFor(call, record, context);
    const dropped = discards.drops.length > 0 ? saveDrops(discards, store) : undefined;
    if (store.keepsCopies) noteGitCall(step, effects ?? [], snapshot, store, context);
    const position = snapshot && endOfJournal(store);
    const open = { step, files, folders, modes, dropped, position };
    new OpenCalls(store.folder).set(record.key, open, snapshot);
    saved = open;
    cleanUpIfDue(store, false);
    return onceInSession(sentencesOn(leftOut, store), context);
  });
  return [notice, verdictOnOwnWork(discards, saved, context)].flatMap((verdict) => verdict ?? []);
}
