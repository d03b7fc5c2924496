import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { markDue, withProgress } from '../../core/state/turn-progress.ts';
import { noteUnfinished } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import { isInside, relativeInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { realPath } from '../../lib/paths/paths.ts';
import { projectFolderFor } from '../../lib/process/project.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { filesChangedSince } from '../../workspace/changes.ts';
import { type Check, type CheckFailure, MOST_TRIES, reportOf, runWhenFree } from '../run-check.ts';
import { checksFor, ELSEWHERE, type GateSettings, packagesOf } from './packages.ts';

type GateContext = Context<GateSettings>;

interface Memory {
  /** When the gate last let a turn end. A turn that was interrupted leaves its changes to be tested by the next. */
  passedAt?: number;
  /** The packages in which the session is known to have changed a file since. */
  edited?: string[];
  /** How often the agent has been sent back. */
  tries?: number;
}

const folderOf = ({ place }: Context): string => realPath(projectFolderFor(place.cwd, place), place);

export function notePrompt(_: unknown, context: Context): undefined {
  markDue('stop-gate', context);
  // The gate may have been set up in the middle of a session.
  if (!context.recall<Memory>()) context.remember({ passedAt: context.turns.current().time } satisfies Memory);
}

export function noteCall(call: Events['call'], context: Context): undefined {
  const { scope = 'none' } = context.turns.recordOf(call) ?? {};
  if (scope !== 'none') markDue('stop-gate', context);
}

export function noteEdit({ files }: Events['edits'], context: GateContext): undefined {
  markDue('stop-gate', context);
  const memory = context.recall<Memory>();
  const real = files.map((file) => realPath(file, context.place));
  const edited = unique([...(memory?.edited ?? []), ...packagesOf(real, folderOf(context), context.settings)]);
  context.remember({ ...memory, edited } satisfies Memory);
}

/** The packages in which the session has changed a file that git does not ignore. In doubt, all. */
function changedPackages({ passedAt = 0, edited = [] }: Memory, context: GateContext): string[] {
  const { place, settings } = context;
  const all = [ELSEWHERE, ...Object.keys(settings.packages ?? {})];
  const changed = edited.length === all.length ? undefined : orUndefined(() => filesChangedSince(passedAt, context));
  if (!changed) return all;
  const root = realPath(checkoutOf(folderOf(context))?.root ?? folderOf(context), place);
  const files = changed.filter((path) => isInside(path, root));
  const ask = (): string | undefined =>
    askGit({ cwd: root, env: place.env }, ['check-ignore', '-z', '--stdin'], { input: files.join('\0') });
  const ignored = new Set(files.length > 0 ? itemsOf(orUndefined(ask)) : []);
  const sources = files.filter((path) => !ignored.has(path));
  return [...edited, ...packagesOf(sources, folderOf(context), settings)];
}

async function firstFailure(checks: readonly Check[], context: Context): Promise<CheckFailure | undefined> {
  for (const check of checks) {
    const failed = await runWhenFree(check, context);
    const folder = relativeInside(folderOf(context), check.cwd);
    if (failed) return folder ? { ...failed, headline: `${failed.headline} in ${folder}` } : failed;
  }
}

async function decide({ again }: Events['stop'], context: GateContext): Promise<Verdict[]> {
  const memory = context.recall<Memory>() ?? {};
  const tries = again ? (memory.tries ?? 0) : 0;
  const checks = checksFor(changedPackages(memory, context), folderOf(context), context.settings);
  if (checks.length === 0) {
    context.remember({ passedAt: Date.now(), tries } satisfies Memory);
    return [];
  }

  const failed = await firstFailure(checks, context);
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
