import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import type { CallRecord } from '../../core/turn.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { stepsSince } from '../../workspace/changes.ts';
import { setMark } from '../../workspace/marks.ts';
import { breachOf } from './breaches.ts';
import { isSound } from './faults.ts';
import { insteadOf } from './forbid.ts';
import { markOf, type Pass, passesOf } from './require.ts';
import type { HouseSettings, Prohibition } from './settings.ts';

type HouseContext = Context<HouseSettings>;

/** What a call's effects showed before it ran. Afterwards the folder and the files are no longer as it found them. */
interface CallNote {
  /** The rules that have had their say about the call: it was warned, asked about, allowed or reported. */
  settled: string[];
  passes: Pass[];
  hasCommitted: boolean;
}

type Notes = Record<string, CallNote>;

const MOST_NOTES = 50;
const NO_NOTE: CallNote = { settled: [], passes: [], hasCommitted: false };
/** These bring changes that were made earlier, or by somebody else. */
const REPLAYS_CHANGES = ['merge', 'cherry-pick', 'stash', 'unstash', 'undo'];

const nameOf = ({ id }: { id: string }): string => `house-rules/${id}`;
const noteOf = (key: string, { recall }: Context): CallNote => recall<Notes>()?.[key] ?? NO_NOTE;

function saveNote(key: string, note: CallNote, { recall, remember }: Context): void {
  remember({ ...Object.fromEntries(Object.entries(recall<Notes>() ?? {}).slice(-MOST_NOTES)), [key]: note });
}

function fileRules({ settings, isOn }: HouseContext): Prohibition[] {
  return settings.forbid.filter((entry) => entry.run === undefined && isSound(entry) && isOn(nameOf(entry)));
}

export function noteCall(call: ToolCall, context: HouseContext): undefined {
  const { settings, verdicts, turns, place } = context;
  const record = turns.recordOf(call);
  if (!record || strictestOf(verdicts)?.action === 'deny') return;
  const effects = call.effects();
  const isReplay = effects.some((effect) => REPLAYS_CHANGES.includes(effect.kind) || 'isRestored' in effect);
  const hasMatched = (name: string): boolean => verdicts.some(({ rule, approved }) => (rule ?? approved) === name);
  const note = {
    settled: fileRules(context)
      .map(nameOf)
      .filter((name) => isReplay || hasMatched(name)),
    passes: settings.require.filter(isSound).flatMap((entry) => passesOf(entry, call, place)),
    hasCommitted: effects.some(({ kind }) => kind === 'commit'),
  };
  if (note.settled.length + note.passes.length > 0 || note.hasCommitted) saveNote(record.key, note, context);
}

function repairOf({ action, add }: Prohibition): string {
  if (action === 'warn') return '';
  const how = add === undefined ? 'restore a committed file with git, and remove a new one' : 'take the line out again';
  return `If that call did it, ${how}. `;
}

/** Tells of each rule that a call has broken in a way that could not be seen beforehand, once. */
function reportBreaches({ key, time, ranInBackground }: CallRecord, context: HouseContext): Verdict[] {
  const note = noteOf(key, context);
  const entries = fileRules(context).filter((entry) => !note.settled.includes(nameOf(entry)));
  const step = entries.length > 0 ? stepsSince(time, context).find(({ id }) => id === key) : undefined;
  if (!step) return [];
  const changes = [...step.changes, ...((ranInBackground && step.uncertain) || [])];
  const verdicts = entries.flatMap((entry) => {
    const breach = breachOf(entry, changes, note.hasCommitted, context);
    if (!breach) return [];
    const [rule, what] = [nameOf(entry), `${breach} while \`${step.subject || step.tool}\` ran, against a house rule.`];
    const advice = `${what} ${repairOf(entry)}${insteadOf(entry)} (Belay: ${rule})`;
    // This is told at the end of the turn, where a note would send the agent back.
    const toAgent = ranInBackground && entry.action === 'warn' ? undefined : advice;
    return { rule, toAgent, toUser: `Belay: ${what} (${rule})` };
  });
  if (verdicts.length > 0)
    saveNote(key, { ...note, settled: [...note.settled, ...verdicts.map(({ rule }) => rule)] }, context);
  return verdicts;
}

export function afterCall({ call, failed }: Events['ended'], context: HouseContext): Verdict[] {
  const record = context.turns.recordOf(call);
  if (!record || record.ranInBackground) return [];
  // Where the agent does not say whether the command failed, it has not been seen to pass.
  if (failed === false)
    for (const { run, root } of noteOf(record.key, context).passes) setMark(markOf(run), root, context.place);
  return record.scope === 'none' ? [] : reportBreaches(record, context);
}

/** A command in the background writes after its call has returned. */
export function atEndOfTurn(_: Events['stop'], context: HouseContext): Verdict[] {
  const { turns } = context;
  const calls = turns.callsSince(turns.current().time).filter(({ ranInBackground }) => ranInBackground);
  return calls.flatMap((record) => reportBreaches(record, context));
}
