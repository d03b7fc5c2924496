import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect, Run } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { isInProject, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew } from '../../lib/text.ts';
import { changedSinceMark } from '../../workspace/marks.ts';
import { matchesCommand, patternOf } from '../command-pattern.ts';
import { isSource } from './files.ts';
import type { Requirement } from './settings.ts';

/** A required command, and the working tree in which it passes if its call succeeds. */
export interface Pass {
  run: string;
  root: string;
}

export const markOf = (run: string): string => `passed ${run}`;

/** Such a run succeeds without doing its work. */
const ONLY_INFORMS = /^--(help|version|dry-run)$/;
const PULL = { program: 'git', leading: ['pull'] };

/** A run in a container, or in a folder that cannot be worked out, counts for the tree that the call starts in. */
function rootOf({ cwd }: Run, place: Place): string | undefined {
  return checkoutOf(realPath(cwd ?? place.cwd, place))?.root;
}

function changesFiles(effect: Effect, root: string, place: Place): boolean {
  if (effect.kind === 'write' || effect.kind === 'remove' || effect.kind === 'checkout')
    return isSource(effect.path, root, place);
  if (effect.kind === 'run') return matchesCommand(PULL, effect) && rootOf(effect, place) === root;
  if (!('site' in effect) || realPath(effect.site.repo.root, place) !== root) return false;
  if (effect.kind === 'switch') return !effect.creates;
  if (effect.kind === 'restore') return effect.to !== 'index';
  return effect.kind === 'merge' || effect.kind === 'cherry-pick' || effect.kind === 'unstash';
}

/** Whether `run` is the required command, and nothing that follows it among `effects` changes the files. */
function satisfies(run: Run, entry: Requirement, effects: readonly Effect[], root: string, place: Place): boolean {
  if (!matchesCommand(patternOf(entry.run), run) || rootOf(run, place) !== root) return false;
  if (run.args.some(({ text }) => ONLY_INFORMS.test(text) && !entry.run.includes(text))) return false;
  const index = effects.indexOf(run);
  // What the command's own scripts write is part of its work, and so is a log of its output.
  const isItsOwn = (effect: Effect): boolean =>
    effect.script !== effects[index]?.script || (effect.kind === 'write' && effect.how === 'other' && !effect.from);
  return !effects.slice(index + 1).some((effect) => !isItsOwn(effect) && changesFiles(effect, root, place));
}

/** The required commands that have passed if this call succeeds. */
export function passesOf(entry: Requirement, call: ToolCall, place: Place): Pass[] {
  const effects = call.effects();
  return effects.flatMap((run) => {
    const root = run.kind === 'run' && run.decidesStatus && rootOf(run, place);
    return root && isInProject(root, place) && satisfies(run, entry, effects, root, place)
      ? { run: entry.run, root }
      : [];
  });
}

function matchRequirement(entry: Requirement, effect: Effect, { place }: Context, call: ToolCall): string | undefined {
  if (effect.kind !== entry.before || !('site' in effect) || effect.where) return undefined;
  const root = realPath(effect.site.repo.root, place);
  if (!isInProject(root, place)) return undefined;
  const earlier = call.effects().slice(0, call.effects().indexOf(effect));
  if (effect.dependsOn?.some((run) => satisfies(run, entry, earlier, root, place))) return undefined;

  const what = `A house rule requires \`${entry.run}\` to pass before a ${entry.before}`;
  if (earlier.some((each) => changesFiles(each, root, place))) return `${what}, and this call changes files first`;
  const changed = changedSinceMark(markOf(entry.run), root, place)?.map((path) => shownPath(path, place));
  if (!changed) return `${what}, and Belay has not seen it pass`;
  return changed.length > 0 ? `${what}, and ${firstFew(changed)} changed after it last passed` : undefined;
}

/** What a rule has besides its name and action. */
export function requirementRule(entry: Requirement): Pick<Rule, 'reason' | 'instead' | 'match'> {
  const { run, before, message } = entry;
  const how = `Run \`${run}\` after the last change, by itself or joined to the ${before} with &&. A pipe or a ; after it hides whether it passed.`;
  return {
    reason: `\`${run}\` must have passed since the last change to the files, before a ${before}.`,
    instead: message ? `${message} ${how}` : how,
    match: (effect, context, call) => matchRequirement(entry, effect, context, call),
  };
}
