import { type Reach, reachOf } from '../../analysis/reach.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import type { Events } from '../../core/events.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { lazy, memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { digest, oneLine } from '../../lib/text.ts';
import { isFields, messageOf } from '../../lib/values.ts';
import { withoutContents } from '../audit/contents.ts';
import { knownEffects } from '../known-effects.ts';
import { cleanUpIfDue } from './cleanup.ts';
import { folderChanges, folderModesIn } from './folder-modes.ts';
import { appendStep, endOfJournal, register } from './journal.ts';
import { type LeftOut, newlyLeftOut, sentencesOn, TOO_MANY, unsavedAmong } from './left-out.ts';
import { filesIn, foldersMadeBy, isNotWorthSaving, namedChanges, pathsNamedBy } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import { hasOwnWork, saveDrops, verdictOnOwnWork } from './own-work/discards.ts';
import { noDiscards } from './own-work/own-work.ts';
import { beginTurn, noteGitCall, noteGitCallEnded } from './own-work/turn.ts';
import { saveFiles } from './saved-files.ts';
import type { UndoSettings } from './settings.ts';
import { settle, type Treatment } from './settle.ts';
import { askForRecheck, dropSurveys, needsRecheck, type Snapshot, takeSnapshot } from './snapshot.ts';
import { newStepId } from './step.ts';
import { Store } from './store.ts';

type UndoContext = Context<UndoSettings>;

/** What the hook keeps for a session. */
interface Memory {
  turn?: string;
  /** Digests of the notices that the user has seen. */
  told?: string[];
}

const keyOf = ({ id, tool, command, file }: ToolCall, { session }: UndoContext): string =>
  digest(JSON.stringify([session, id || [tool, command, file]]));

/** For a worker whose state folder cannot be written. */
const toldHere = new Set<string>();

function onceInSession(sentences: string[], context: UndoContext, key = sentences.join()): Verdict | undefined {
  if (sentences.length === 0) return undefined;
  const memory = context.recall<Memory>() ?? {};
  const mark = digest(context.place.stateDir + context.session + key);
  if (memory.told?.includes(mark) || toldHere.has(mark)) return undefined;
  toldHere.add(mark);
  ignoringStateErrors(() => context.remember({ ...memory, told: [...(memory.told ?? []), mark] }));
  return { toUser: sentences.join(' ') };
}

/** A store that is broken stops nothing, and the user is told once. */
function withStore(context: UndoContext, work: (store: Store) => Verdict | undefined): Verdict | undefined {
  try {
    return work(new Store(context.place, context.settings));
  } catch (error) {
    const message = messageOf(error);
    const notice = `Undo cannot save files, so the agent's changes cannot be undone: ${message}. See ${context.host.command('doctor')}.`;
    return { ...onceInSession([notice], context, 'broken'), failure: { message } };
  }
}

/** `belay undo` records its own step, which a record of the same files would repeat. */
const runsUndo = (effect: Effect): boolean => effect.kind === 'undo';

const settleEnded = (store: Store, present: () => Snapshot): unknown => settle(store, present, () => 'wait');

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

const COPILOT_GOES_ON = /<command (?:started in (?:detached )?background|with shellId: \S+ (?:is still|moved to))/;

/** The result tells, since an agent also moves a command to the background when it is slow, or when the user says so. */
const goesOn = ({ output }: Events['ended']): boolean =>
  typeof output === 'string' ? COPILOT_GOES_ON.test(output) : isFields(output) && !!output.backgroundTaskId;

function closeIn(store: Store, key: string, endedAt: number, end: Events['ended'], context: UndoContext): boolean {
  const calls = new OpenCalls(store.folder);
  const open = calls.get(key);
  if (!open || open.endedAt) return false;
  if (open.isGitCall) noteGitCallEnded(open.step.id, endedAt, context);
  if (goesOn(end)) {
    // In Copilot, a repeat of the call has the same key.
    calls.set(open.step.id, { ...open, endedAt, lingers: true }, calls.snapshotOf(key));
    calls.delete(key, open);
    return true;
  }
  const changes = namedChanges(store, open);
  const folders = folderChanges(open.modes ?? {}, foldersMadeBy(open, store));
  const step = folders.length > 0 ? { ...open.step, folders } : open.step;
  const found = end.isDoubtful ? { changes: [], uncertain: changes, unfinished: true as const } : { changes };
  if (changes.length + folders.length > 0) appendStep(store, { ...step, ...found });
  if (open.position || open.dropped) calls.set(key, { ...open, step, endedAt });
  else calls.delete(key, open);
  // Its changes are worked out from the commit that it has dropped, which git may soon delete.
  if (open.dropped)
    settleEnded(
      store,
      lazy(() => takeSnapshot(store)),
    );
  return true;
}

/** Records what became of the files that a call names. What else it did is worked out at the next snapshot. */
export function afterCall(end: Events['ended'], context: UndoContext): Verdict | undefined {
  const { call } = end;
  // Looking for the call's record costs less than analysing the call again.
  if (call.operations().every(({ kind }) => kind === 'read' || kind === 'search')) return undefined;
  const [key, endedAt] = [keyOf(call, context), Date.now()];
  const { place, settings } = context;
  return withStore(context, (store) => {
    // The call may have entered a worktree since it began.
    if (!closeIn(store, key, endedAt, end, context) && place.cwd !== place.project)
      closeIn(new Store({ ...place, cwd: place.project }, settings), key, endedAt, end, context);
    return undefined;
  });
}

function treatmentOf(call: OpenCall, isPrompt: boolean, running: string[], context: UndoContext): Treatment {
  const { step, agent, lingers } = call;
  if (Date.now() - step.time > DAY_MS) return 'doubt';
  if (step.session !== context.session) return 'wait';
  if (lingers) {
    // Only a Stop says which commands still run.
    if (isPrompt || running.length > 0) return 'wait';
    return step.turn === context.recall<Memory>()?.turn ? 'close' : 'doubt';
  }
  // A subagent may work on in the background.
  if (agent) return 'wait';
  // No Stop comes when the user interrupts a turn, or refuses a call.
  return isPrompt ? 'doubt' : 'close';
}

/** Settles the session's calls, so that what the user does from here on is never taken for the agent's. */
export function betweenTurns(
  moment: 'prompt' | 'stop',
  context: UndoContext,
  running: string[] = [],
): Verdict | undefined {
  return withStore(context, (store) => {
    const isPrompt = moment === 'prompt';
    if (isPrompt) {
      const turn = newStepId();
      beginTurn(turn, context);
      context.remember({ ...context.recall<Memory>(), turn } satisfies Memory);
      register(store);
      askForRecheck(store);
      // The turn's first call that may write would otherwise wait for this.
      context.whenIdle(() => {
        if (needsRecheck(store)) takeSnapshot(store);
        cleanUpIfDue(store, true);
      });
    }
    let taken: Snapshot | undefined;
    const present = lazy(() => (taken = takeSnapshot(store)));
    settle(store, present, (call) => treatmentOf(call, isPrompt, running, context));
    cleanUpIfDue(store, !isPrompt);
    return taken && onceInSession(sentencesOn(newlyLeftOut(taken, store), store), context);
  });
}
