import { reachOf } from '../../analysis/reach.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { digest, oneLine } from '../../lib/text.ts';
import { messageOf, orUndefined } from '../../lib/values.ts';
import { cleanUpIfDue } from './cleanup.ts';
import { appendStep, endOfJournal, register } from './journal.ts';
import { type LeftOut, newlyLeftOut, sentencesOn, TOO_MANY, unsavedAmong } from './left-out.ts';
import { filesIn, isNotWorthSaving, namedChanges, pathsNamedBy } from './named.ts';
import { type OpenCall, OpenCalls } from './open-calls.ts';
import { saveFiles } from './saved-files.ts';
import type { UndoSettings } from './settings.ts';
import { settle, type Treatment } from './settle.ts';
import { dropSurveys, type Snapshot, takeSnapshot } from './snapshot.ts';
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
    const notice = `Undo cannot save files, so the agent's changes cannot be taken back: ${message}. See ${context.host.command('doctor')}.`;
    return { ...onceInSession([notice], context, 'broken'), failure: { message } };
  }
}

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

function stepFor(call: ToolCall, { session, place, secrets, recall }: UndoContext): OpenCall['step'] {
  // Masking reads the project's env files. A path is spared that, since the step's changes hold it as it is.
  const subject = call.command ? secrets().mask(call.command) : call.file && shownFrom(place.project, call.file);
  return {
    id: newStepId(),
    time: Date.now(),
    session,
    turn: recall<Memory>()?.turn ?? session,
    call: call.id || undefined,
    tool: oneLine(call.tool, 100),
    subject: oneLine(subject ?? '', 200),
  };
}

/** Saves what a call may change. One that only reads touches nothing. */
export function beforeCall(call: ToolCall, context: UndoContext): Verdict | undefined {
  const isOwnCommand = call.origin?.kind === 'skill' && call.origin.name.startsWith('belay:');
  if (isOwnCommand || strictestOf(context.verdicts)?.action === 'deny') return undefined;
  // An analysis that has failed once, perhaps for its length, is not tried again.
  const effects = context.verdicts.some(({ failure }) => failure?.timedOut) ? undefined : orUndefined(call.effects);
  const reach = effects ? reachOf(effects) : 'anywhere';
  if (reach === 'none') return undefined;
  return withStore(context, (store) => {
    register(store);
    const paths = effects && !effects.some(runsUndo) ? pathsNamedBy(effects, store) : [];
    const named = new Set(paths.filter((path) => entryAt(path)?.isDirectory()));
    const meetsTree = [...named].some((folder) => isInside(folder, store.root) || isInside(store.root, folder));
    const taken = reach === 'anywhere' || meetsTree ? takeSnapshot(store) : undefined;
    if (taken)
      settle(
        store,
        () => taken,
        () => 'wait',
      );
    const snapshot = taken?.refusal ? undefined : taken;
    if (snapshot && effects?.some(runsChmod)) dropSurveys(store, snapshot);
    // A folder in the working tree is left to the snapshot, which knows its clean files.
    const { files, folders, leftOut } = saveNamed(
      paths.filter((path) => !named.has(path)),
      [...named].filter((folder) => !(snapshot && isInside(folder, store.root)) && !isNotWorthSaving(folder, store)),
      store,
    );
    const open = { step: stepFor(call, context), agent: context.agent, files, folders };
    new OpenCalls(store.folder).set(
      keyOf(call, context),
      { ...open, position: snapshot && endOfJournal(store) },
      snapshot,
    );
    cleanUpIfDue(store, false);
    return onceInSession(sentencesOn({ ...leftOut, ...(taken && newlyLeftOut(taken, store)) }, store), context);
  });
}

function closeIn(store: Store, key: string, endedAt: number): boolean {
  const calls = new OpenCalls(store.folder);
  const open = calls.get(key);
  if (!open || open.endedAt) return false;
  const changes = namedChanges(store, open);
  if (changes.length > 0) appendStep(store, { ...open.step, changes });
  if (open.position) calls.set(key, { ...open, endedAt });
  else calls.delete(key, open);
  return true;
}

/** Records what became of the files that a call names. What else it did is worked out at the next snapshot. */
export function afterCall(call: ToolCall, context: UndoContext): Verdict | undefined {
  // Looking for the call's record costs less than analysing the call again.
  if (call.operations().every(({ kind }) => kind === 'read' || kind === 'search')) return undefined;
  const [key, endedAt] = [keyOf(call, context), Date.now()];
  const { place, settings } = context;
  return withStore(context, (store) => {
    // The call may have entered a worktree since it began.
    if (!closeIn(store, key, endedAt) && place.cwd !== place.project)
      closeIn(new Store({ ...place, cwd: place.project }, settings), key, endedAt);
    return undefined;
  });
}

/** Settles the session's calls, so that what the user does from here on is never taken for the agent's. */
export function betweenTurns(moment: 'prompt' | 'stop', context: UndoContext): Verdict | undefined {
  return withStore(context, (store) => {
    const isPrompt = moment === 'prompt';
    if (isPrompt) context.remember({ ...context.recall<Memory>(), turn: newStepId() } satisfies Memory);
    let taken: Snapshot | undefined;
    const present = lazy(() => (taken = takeSnapshot(store, isPrompt)));
    const treat = ({ step, agent }: OpenCall): Treatment => {
      if (Date.now() - step.time > DAY_MS) return 'doubt';
      // A subagent may work on in the background.
      if (step.session !== context.session || agent) return 'wait';
      // No Stop comes when the user interrupts a turn, or refuses a call.
      return isPrompt ? 'doubt' : 'close';
    };
    settle(store, present, treat);
    if (isPrompt) present();
    cleanUpIfDue(store, true);
    return taken && onceInSession(sentencesOn(newlyLeftOut(taken, store), store), context);
  });
}
