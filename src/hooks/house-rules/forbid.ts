import { join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect, Run, Write } from '../../core/effect.ts';
import type { Match, Rule } from '../../core/rule.ts';
import { statOf, textIfReadable } from '../../lib/files.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { lastWriterOf } from '../../workspace/authors/last-writer.ts';
import { changeOf } from '../../workspace/text-writes.ts';
import { matchesCommand, patternOf } from '../command-pattern.ts';
import { addedMatch } from './added-lines.ts';
import { filesIn, globsOf, isCommitted, selects } from './files.ts';
import type { Prohibition } from './settings.ts';

const FORBIDDEN = 'which a house rule forbids';

/** The parts of an editing script that only find text: `/address/`, and the first half of `s/old/new/`. */
const SEARCH_PARTS = /\bs([^\w\s])(?:\\.|(?!\1).)*\1|(?<=^|[;,{]\s*)\/(?:\\.|[^/\n])*\//gm;

export const insteadOf = ({ message }: Prohibition): string => message ?? 'Ask the user how this is done here.';

export const quoted = (line: string, { secrets }: Context): string => `\`${oneLine(secrets().mask(line), 80)}\``;

const appliesTo = (entry: Prohibition, path: string, place: Place): boolean =>
  selects(entry, path, place) && (!entry.tracked || isCommitted(path, place));

/** A write may go through a link. */
const pathsOf = ({ path }: Write, place: Place): string[] => unique([path, realPath(path, place)]);

/** The paths that an effect changes. A folder stands for its files, and for any that it may hold unseen. */
function pathsChangedBy(effect: Effect, place: Place): string[] {
  const isFolder = (path: string | undefined): boolean => !!path && !!entryAt(path)?.isDirectory();
  if (effect.kind === 'write' && !effect.isRestored)
    return isFolder(effect.from) ? [join(effect.path, 'any')] : pathsOf(effect, place);
  if (effect.kind !== 'remove' || effect.partial || !entryAt(effect.path)) return [];
  return isFolder(effect.path) ? [...filesIn(effect.path, place), join(effect.path, 'any')] : [effect.path];
}

/** Removing such a file takes back what one of the agent's programs made. */
const isAgentsNewFile = (path: string, place: Place): boolean =>
  !!entryAt(path) && lastWriterOf(path, place).by !== 'user' && !isCommitted(path, place);

function matchChange(entry: Prohibition, effect: Effect, { place }: Context): string | undefined {
  if (effect.kind !== 'write' && effect.kind !== 'remove') return undefined;
  const isRemoval = effect.kind === 'remove';
  const breaks = (path: string): boolean =>
    appliesTo(entry, path, place) && !(isRemoval && isAgentsNewFile(path, place));
  if (!pathsChangedBy(effect, place).some(breaks)) return undefined;
  const verb = isRemoval ? 'remove' : statOf(effect.path) ? 'change' : 'create';
  return `This would ${verb} ${shownPath(effect.path, place)}, ${FORBIDDEN}`;
}

/** What a write is known to put into its file. Of an edit in place, only the editor's script is known. */
function newTextOf(write: Write, call: ToolCall): string {
  const { after, isWhole } = changeOf(write);
  const effects = call.effects();
  const run = effects.slice(0, effects.indexOf(write)).findLast((effect): effect is Run => effect.kind === 'run');
  if (isWhole || !run || /^(cat|tee|echo|printf|sd|apply_patch)$/.test(run.program)) return after;
  return /^(g?sed|perl)$/.test(run.program) ? after.replace(SEARCH_PARTS, '') : '';
}

function matchAdd(entry: Prohibition, effect: Effect, context: Context, call: ToolCall): string | Match | undefined {
  const { place } = context;
  if (effect.kind !== 'write' || effect.isRestored) return undefined;
  if (!pathsOf(effect, place).some((path) => appliesTo(entry, path, place))) return undefined;
  // A file that is renamed or copied among the rule's files brings no new line.
  const source = effect.from && selects(entry, effect.from, place) ? textIfReadable(effect.from) : undefined;
  const found = addedMatch(entry.add ?? '', `${changeOf(effect).before()}\n${source ?? ''}`, newTextOf(effect, call));
  const file = shownPath(effect.path, place);
  if (found !== 'slow') return found && `This would add ${quoted(found.text, context)} to ${file}, ${FORBIDDEN}`;
  return {
    what: `The pattern of a house rule is too slow to check what this would add to ${file}`,
    instead: 'Tell the user that the pattern must be made simpler.',
  };
}

/** What a rule has besides its name and action. */
export function prohibitionRule(entry: Prohibition): Pick<Rule, 'reason' | 'instead' | 'match'> {
  const { run, add, tracked } = entry;
  const instead = insteadOf(entry);
  if (run !== undefined) {
    const pattern = patternOf(run);
    const match: Rule['match'] = (effect) =>
      effect.kind === 'run' && matchesCommand(pattern, effect) ? `This would run \`${run}\`, ${FORBIDDEN}` : undefined;
    return { reason: `The agent must not run \`${run}\`.`, instead, match };
  }
  const files = `${tracked ? 'committed files in ' : ''}${globsOf(entry).join(', ')}`;
  if (add === undefined) {
    const match: Rule['match'] = (effect, context) => matchChange(entry, effect, context);
    return { reason: `The agent must not change ${files}.`, instead, match };
  }
  const match: Rule['match'] = (effect, context, call) => matchAdd(entry, effect, context, call);
  return { reason: `The agent must not add a line that matches /${add}/ to ${files}.`, instead, match };
}
