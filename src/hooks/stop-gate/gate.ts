import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { markDue, withProgress } from '../../core/state/turn-progress.ts';
import { noteUnfinished } from '../../core/state/unfinished.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import { MOST_TRIES, reportOf, runWhenFree } from '../check/command.ts';
import { forgetCalls, hasCalls, hasChangedAny, noteStart } from './calls.ts';
import { changedFiles, type Fingerprint, fingerprintOf } from './fingerprint.ts';

type GateContext = Context<{ command: string | undefined; timeoutSeconds: number }>;

interface Turn {
  /** The files as they stood when the turn began, or when the last one ended. */
  files?: Fingerprint;
  /** It has begun, and the gate has not let it end. */
  isOpen?: boolean;
  /** The session is known to have changed a file. */
  hasEdits?: boolean;
  /** How often the agent has been sent back. */
  tries?: number;
}

const folderOf = ({ place }: Context): string => projectFolderFor(place.cwd, place);
const fingerprintNow = (context: Context): Promise<Fingerprint | undefined> =>
  fingerprintOf(folderOf(context), context.place.env);

/** A prompt that interrupts a turn, or is queued into it, leaves the turn's changes still to be tested. */
export async function openTurn(_: unknown, context: Context): Promise<undefined> {
  markDue('stop-gate', context);
  if (context.recall<Turn>()?.isOpen || hasCalls(context)) return;
  context.remember({ files: await fingerprintNow(context), isOpen: true } satisfies Turn);
}

export function noteCall(call: Events['call'], context: Context): undefined {
  const mayRun = !call.origin && strictestOf(context.verdicts)?.action !== 'deny';
  if (mayRun && noteStart(call, context)) markDue('stop-gate', context);
}

export function noteEdit(_: unknown, context: Context): undefined {
  markDue('stop-gate', context);
  context.remember({ ...context.recall<Turn>(), isOpen: true, hasEdits: true } satisfies Turn);
}

/** When the files cannot be compared, any call that may write counts as having changed them. */
async function hasChanged({ files, hasEdits }: Turn, context: Context): Promise<boolean> {
  if (hasEdits) return true;
  if (!hasCalls(context)) return false;
  const now = files && (await fingerprintNow(context));
  const changed = files && now && (await changedFiles(files, now, context.place.env));
  return !changed || hasChangedAny(changed, context);
}

async function decide({ again }: Events['stop'], context: GateContext): Promise<Verdict[]> {
  const { command = '', timeoutSeconds } = context.settings;
  const turn = context.recall<Turn>() ?? {};
  const tries = again ? (turn.tries ?? 0) : 0;
  if (!(await hasChanged(turn, context))) {
    context.remember({ files: turn.files, tries } satisfies Turn);
    forgetCalls(context);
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
  context.remember({ files: await fingerprintNow(context), tries } satisfies Turn);
  forgetCalls(context);
  if (!failed) return [];
  const gaveUp = `stop gate gave up after ${MOST_TRIES} tries`;
  noteUnfinished('stop-gate', { message: `The ${gaveUp}: ${failed.headline}.`, isShown: true }, context);
  return [{ toUser: `Belay: the ${gaveUp}. ${reportOf(failed)}`, failure: failed.failure }];
}

export function gate(event: Events['stop'], context: GateContext): Promise<Verdict[]> {
  return withProgress('stop-gate', context, () => decide(event, context));
}
