import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { markDue, withProgress } from '../../core/state/turn-progress.ts';
import { noteUnfinished } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import { orUndefined } from '../../lib/values.ts';
import { filesChangedSince } from '../../workspace/changes.ts';
import { MOST_TRIES, reportOf, runWhenFree } from '../run-check.ts';

type GateContext = Context<{ command: string | undefined; timeoutSeconds: number }>;

interface Memory {
  /** When the gate last let a turn end. A turn that was interrupted leaves its changes to be tested by the next. */
  passedAt?: number;
  /** The session is known to have changed a file since. */
  hasEdits?: boolean;
  /** How often the agent has been sent back. */
  tries?: number;
}

const folderOf = ({ place }: Context): string => projectFolderFor(place.cwd, place);

export function notePrompt(_: unknown, context: Context): undefined {
  markDue('stop-gate', context);
  // The gate may have been set up in the middle of a session.
  if (!context.recall<Memory>()) context.remember({ passedAt: context.turns.current().time } satisfies Memory);
}

export function noteCall(call: Events['call'], context: Context): undefined {
  const { scope = 'none' } = context.turns.recordOf(call) ?? {};
  if (scope !== 'none') markDue('stop-gate', context);
}

export function noteEdit(_: unknown, context: Context): undefined {
  markDue('stop-gate', context);
  context.remember({ ...context.recall<Memory>(), hasEdits: true } satisfies Memory);
}

/** Whether the session has changed a file of the project that git does not ignore. In doubt it has. */
function hasChanged({ passedAt = 0, hasEdits }: Memory, context: Context): boolean {
  const changed = hasEdits ? undefined : orUndefined(() => filesChangedSince(passedAt, context));
  if (!changed) return true;
  const { place } = context;
  const root = realPath(checkoutOf(folderOf(context))?.root ?? folderOf(context), place);
  const files = changed.filter((path) => isInside(path, root));
  const ask = (): string | undefined =>
    askGit({ cwd: root, env: place.env }, ['check-ignore', '-z', '--stdin'], { input: files.join('\0') });
  return files.length > 0 && files.length > itemsOf(orUndefined(ask)).length;
}

async function decide({ again }: Events['stop'], context: GateContext): Promise<Verdict[]> {
  const { command = '', timeoutSeconds } = context.settings;
  const memory = context.recall<Memory>() ?? {};
  const tries = again ? (memory.tries ?? 0) : 0;
  if (!hasChanged(memory, context)) {
    context.remember({ passedAt: Date.now(), tries } satisfies Memory);
    return [];
  }

  const failed = await runWhenFree({ command, timeoutSeconds, cwd: folderOf(context) }, context);
  // The count is kept before the agent is sent back: where it cannot be, this throws, and nothing can loop.
  if (failed && tries < MOST_TRIES) {
    context.remember({ ...memory, tries: tries + 1 } satisfies Memory);
    const lead = `The work is not finished until this passes (try ${tries + 1} of ${MOST_TRIES}). Fix the cause.`;
    return [{ toAgent: `${lead}\n${reportOf(failed)}`, failure: failed.failure }];
  }
  context.remember({ passedAt: Date.now(), tries } satisfies Memory);
  if (!failed) return [];
  const gaveUp = `stop gate gave up after ${MOST_TRIES} tries`;
  noteUnfinished('stop-gate', { message: `The ${gaveUp}: ${failed.headline}.`, isShown: true }, context);
  return [{ toUser: `Belay: the ${gaveUp}. ${reportOf(failed)}`, failure: failed.failure }];
}

export function gate(event: Events['stop'], context: GateContext): Promise<Verdict[]> {
  return withProgress('stop-gate', context, () => decide(event, context));
}
