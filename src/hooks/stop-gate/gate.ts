import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { markDue, withProgress } from '../../core/state/turn-progress.ts';
import { noteUnfinished } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import { MOST_TRIES, reportOf, runWhenFree } from '../check/command.ts';
import { fingerprintOf } from './fingerprint.ts';

type GateContext = Context<{ command: string | undefined; timeoutSeconds: number }>;

interface Turn {
  /** The files as they stood when the turn began, or when the last one ended. */
  fingerprint?: string;
  /** It has begun, and the gate has not let it end. */
  isOpen?: boolean;
  /** The agent is known to have written a file. */
  hasEdits?: boolean;
  /** How often the agent has been sent back. */
  tries?: number;
}

const folderOf = ({ place }: Context): string => projectFolderFor(place.cwd, place);
const fingerprintNow = (context: Context): Promise<string | undefined> =>
  fingerprintOf(folderOf(context), context.place.env);

/** A prompt that interrupts a turn, or is queued into it, leaves the turn's changes still to be tested. */
export async function openTurn(_: unknown, context: Context): Promise<undefined> {
  markDue('stop-gate', context);
  if (context.recall<Turn>()?.isOpen) return;
  context.remember({ fingerprint: await fingerprintNow(context), isOpen: true } satisfies Turn);
}

export function noteEdit(_: unknown, context: Context): undefined {
  markDue('stop-gate', context);
  context.remember({ ...context.recall<Turn>(), isOpen: true, hasEdits: true } satisfies Turn);
}

/** When the files cannot be compared, a turn counts as having changed them. */
async function hasChanged({ fingerprint, isOpen, hasEdits }: Turn, context: Context): Promise<boolean> {
  if (hasEdits) return true;
  return fingerprint === undefined ? isOpen === true : fingerprint !== (await fingerprintNow(context));
}

async function decide({ again }: Events['stop'], context: GateContext): Promise<Verdict[]> {
  const { command = '', timeoutSeconds } = context.settings;
  const turn = context.recall<Turn>() ?? {};
  const tries = again ? (turn.tries ?? 0) : 0;
  if (!(await hasChanged(turn, context))) {
    context.remember({ fingerprint: turn.fingerprint, tries } satisfies Turn);
    return [];
  }

  const failed = await runWhenFree({ command, timeoutSeconds, cwd: folderOf(context) }, context);
  // The count is kept before the agent is sent back: where it cannot be, this throws, and nothing can loop.
  if (failed && tries < MOST_TRIES) {
    context.remember({ ...turn, isOpen: true, tries: tries + 1 } satisfies Turn);
    const lead = `The work is not finished until this passes (try ${tries + 1} of ${MOST_TRIES}). Fix the cause.`;
    return [{ toAgent: `${lead}\n${reportOf(failed)}`, failure: failed.failure }];
  }
  // Taken anew, since the command may have written files of its own.
  context.remember({ fingerprint: await fingerprintNow(context), tries } satisfies Turn);
  if (!failed) return [];
  const gaveUp = `stop gate gave up after ${MOST_TRIES} tries`;
  noteUnfinished('stop-gate', { message: `The ${gaveUp}: ${failed.headline}.` }, context);
  return [{ toUser: `Belay: the ${gaveUp}. ${reportOf(failed)}`, failure: failed.failure }];
}

export function gate(event: Events['stop'], context: GateContext): Promise<Verdict[]> {
  return withProgress('stop-gate', context, () => decide(event, context));
}
