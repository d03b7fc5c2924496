import { type Finding, note, ok, problem } from '../../../core/finding.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { shownPath } from '../../../lib/paths/shown.ts';
import { firstFew, plural } from '../../../lib/text.ts';
import { type Fields, isFields, unique } from '../../../lib/values.ts';
import { commandFindings } from './hook-commands.ts';
import { groupKeyFindings, handlerKeyFindings } from './hook-keys.ts';
import { eventFindings, matcherFindings } from './hook-names.ts';
import type { ClaudeSettings } from './settings-files.ts';

const SHAPE = 'Write "hooks": { "EVENT": [{ "matcher": "…", "hooks": [{ "type": "command", "command": "…" }] }] }.';

/** The field that each type of handler cannot do without. */
const REQUIRED = new Map([
  ['command', 'command'],
  ['prompt', 'prompt'],
  ['agent', 'prompt'],
  ['http', 'url'],
  ['mcp_tool', 'tool'],
]);

/** One finding for each fault, with all the events at which it was found. */
function collapsed(where: string, found: (Finding & { event: string })[]): Finding[] {
  return found.flatMap(({ level, text, fix }, index) => {
    const same = found.filter((each) => each.text === text && each.level === level);
    if (same[0] !== found[index]) return [];
    const events = firstFew(unique(same.map((each) => each.event)));
    return { level, fix, text: `${where}, ${events}${same.length > 1 ? ` (${same.length} times)` : ''}: ${text}` };
  });
}

function handlerFindings(handler: unknown, event: string, place: Place): Finding[] {
  if (!isFields(handler)) return [problem('a handler is not an object.', SHAPE)];
  const required = REQUIRED.get(String(handler.type));
  if (!required) return [problem('a handler has no known "type".', `Set it to ${[...REQUIRED.keys()].join(', ')}.`)];
  if (typeof handler[required] !== 'string') return [problem(`a handler has no "${required}" string.`, SHAPE)];
  return [
    ...handlerKeyFindings(handler),
    ...(handler.type === 'command' ? commandFindings(handler, event, place) : []),
  ];
}

const handlersOf = (group: unknown): unknown[] | undefined =>
  isFields(group) && Array.isArray(group.hooks) ? group.hooks : undefined;

function groupFindings(group: unknown, event: string, place: Place): Finding[] {
  const handlers = handlersOf(group);
  if (!handlers) return [problem('an entry has no "hooks" list.', SHAPE)];
  const { matcher } = group as Fields;
  return [
    ...groupKeyFindings(group as Fields),
    ...matcherFindings(matcher, event),
    ...handlers.flatMap((handler) => handlerFindings(handler, event, place)),
  ];
}

function fileFindings({ file, values, fault }: ClaudeSettings, place: Place): Finding[] {
  const where = shownPath(file, place);
  const strict = 'Correct it: Claude Code allows no comments or trailing commas.';
  const ignored = fault ? [problem(`${where} is ignored, including its hooks: ${fault}.`, strict)] : [];
  const misplaced = Object.keys(values)
    .filter((key) => eventFindings(key).length === 0)
    .map((key) => problem(`${where}: ${key} is outside "hooks".`, SHAPE));
  const { hooks = {} } = values;
  if (!isFields(hooks)) return [...ignored, problem(`${where}: "hooks" is not an object of events.`, SHAPE)];
  const inEvents = Object.entries(hooks).flatMap(([event, groups]) => {
    const inGroups = Array.isArray(groups)
      ? groups.flatMap((group) => groupFindings(group, event, place))
      : [problem('it is not a list.', SHAPE)];
    return [...eventFindings(event), ...inGroups].map((finding) => ({ ...finding, event }));
  });
  return [...ignored, ...misplaced, ...collapsed(where, inEvents)];
}

/** Reads the user's own hooks for the usual reasons that one never fires or never blocks. Runs none of them. */
export function ownHooks(all: ClaudeSettings[], place: Place): Finding[] {
  const findings = all.flatMap((settings) => fileFindings(settings, place));
  if (findings.length > 0) return findings;
  const groups = all.flatMap(({ values: { hooks } }) => (isFields(hooks) ? Object.values(hooks).flat() : []));
  const count = groups.flatMap((group) => handlersOf(group) ?? []).length;
  return [count > 0 ? ok(`${plural(count, 'handler')} checked, and no problems were found.`) : note('There are none.')];
}
