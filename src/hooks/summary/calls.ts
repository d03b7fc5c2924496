import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import type { Events } from '../../core/events.ts';
import { knownEffects } from '../../core/known-effects.ts';
import type { CallNotes } from '../../core/turn.ts';
import { strictestOf } from '../../core/verdict.ts';
import { unique } from '../../lib/values.ts';
import { withOutcomes } from './check-results.ts';
import { findChecks, gitCommandOf } from './find-checks.ts';

const MAKES_COMMITS = /^(?:commit|merge|cherry-pick|revert|stash)$/;
const CHECKS_OUT = /^(?:pull|merge|rebase|cherry-pick|am|bisect|worktree|clone|submodule)$/;

const gitCommandsIn = (effects: readonly Effect[]): string[] =>
  effects.flatMap((effect) => (effect.kind === 'run' && gitCommandOf(effect)) || []);

/** A new branch at HEAD leaves the files as they are. */
function checksOut(effects: readonly Effect[]): boolean {
  const startsElsewhere = effects.some((effect) => effect.kind === 'set-ref' && effect.to && effect.to !== 'HEAD');
  const fillsFiles = (effect: Effect): boolean => {
    if (effect.kind === 'switch') return !effect.creates || startsElsewhere;
    if (effect.kind === 'set-ref') return effect.ref === 'HEAD' && startsElsewhere;
    return effect.kind === 'stash' || effect.kind === 'unstash' || effect.kind === 'drop-checkout';
  };
  return effects.some(fillsFiles) || gitCommandsIn(effects).some((command) => CHECKS_OUT.test(command));
}

/** What the end of the turn must know of a command. Undefined for most. */
export function notesOn(
  effects: readonly Effect[],
  cwd: string,
  mask: (text: string) => string,
): CallNotes | undefined {
  const checks = findChecks(effects, cwd, mask);
  const commits = gitCommandsIn(effects).some((command) => MAKES_COMMITS.test(command));
  const roots = effects.flatMap((effect) => ('site' in effect && !effect.where ? effect.site.repo.root : []));
  const notes: CallNotes = {
    ...(checks.length > 0 && { checks }),
    ...(commits && { commitsIn: unique(roots) }),
    ...(checksOut(effects) && { checksOut: true }),
  };
  return Object.keys(notes).length > 0 ? notes : undefined;
}

/** The effects are read before the call, since a `cd` in it may have moved the agent by the time that it ends. */
export function noteCall(call: ToolCall, context: Context): void {
  if (!call.command || call.origin || strictestOf(context.verdicts)?.action === 'deny') return;
  const notes = notesOn(knownEffects(call, context) ?? [], context.place.cwd, (text) => context.secrets().mask(text));
  if (notes) context.turns.annotate(call, notes);
}

export function noteResult({ call, failed, output }: Events['ended'], { turns }: Context): void {
  const { checks, result, ranInBackground } = (call.command && turns.recordOf(call)) || {};
  if (!checks || result === 'interrupted') return;
  const ended = ranInBackground ? withOutcomes(checks, undefined, '') : withOutcomes(checks, failed, output);
  turns.annotate(call, { checks: ended });
}
