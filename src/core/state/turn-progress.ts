import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive } from '../../lib/process/table.ts';
import { messageOf } from '../../lib/values.ts';
import type { Context } from '../context.ts';
import { isSentBack } from '../sent-back.ts';
import type { Verdict } from '../verdict.ts';
import { EditQueue } from './edit-queue.ts';
import { ignoringStateErrors, readRecord, sessionFolder, writeRecord } from './records.ts';
import { noteUnfinished } from './unfinished.ts';

// Claude Code starts an event's scripts side by side. Where each hook is a script of its own, `notify` learns from
// these records whether the turn really ends.

const GATES = ['stop-gate', 'check'] as const;
type Gate = (typeof GATES)[number];

interface Progress {
  state: 'due' | 'running' | 'sent-back' | 'ended';
  pid?: number;
}

/** How long a hook that is due may take to start. It may have been switched off, or not be wired to `Stop`. */
const START_MS = 5000;
const POLL_MS = 50;

const pathOf = (name: string, { place, session }: Context): string => join(sessionFolder(place, session), name);
const fileOf = (hook: Gate, context: Context): string => pathOf(`${hook}.progress`, context);

function publish(hook: Gate, progress: Progress, context: Context): void {
  if (!context.isOn('notify')) ignoringStateErrors(() => writeRecord(fileOf(hook, context), progress));
}

/** Says that the hook will run when the turn ends. */
export function markDue(hook: Gate, context: Context): void {
  publish(hook, { state: 'due' }, context);
}

/** Does a hook's work at the end of a turn, and keeps its record up to date. */
export async function withProgress(hook: Gate, context: Context, work: () => Promise<Verdict[]>): Promise<Verdict[]> {
  publish(hook, { state: 'running', pid: process.pid }, context);
  const verdicts = await work().catch((error) => {
    noteUnfinished(hook, { message: `Belay's ${hook} could not run: ${messageOf(error)}.` }, context);
    publish(hook, { state: 'ended' }, context);
    throw error;
  });
  publish(hook, { state: isSentBack(verdicts) ? 'sent-back' : 'ended' }, context);
  return verdicts;
}

async function lastStateOf(hook: Gate, context: Context): Promise<Progress['state'] | undefined> {
  const hasEdits = !new EditQueue(pathOf(`${hook}.edits`, context)).isEmpty();
  const startBy = Date.now() + START_MS;
  while (context.timeLeft() > START_MS) {
    const { state = hasEdits ? 'due' : undefined, pid } = readRecord<Progress>(fileOf(hook, context)) ?? {};
    if (state !== 'due' && state !== 'running') return state;
    if (Date.now() > startBy && !(pid && isAlive(pid))) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return undefined;
}

async function sendsBack(hook: Gate, context: Context): Promise<boolean> {
  const isBack = (await lastStateOf(hook, context)) === 'sent-back';
  const file = fileOf(hook, context);
  // The stop gate runs again at the next stop. A check does so only after more edits.
  const runsAgain = isBack && hook === 'stop-gate';
  ignoringStateErrors(() => (runsAgain ? writeRecord(file, { state: 'due' }) : rmSync(file, { force: true })));
  return isBack;
}

/** Waits for the checks that run in other processes, and tells whether one has sent the agent back. */
export async function isSentBackElsewhere(context: Context): Promise<boolean> {
  const elsewhere = GATES.filter((hook) => !context.isOn(hook));
  return (await Promise.all(elsewhere.map((hook) => sendsBack(hook, context)))).includes(true);
}
