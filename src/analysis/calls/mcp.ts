import type { Effect, Typed } from '../../core/effect.ts';
import { isFolder, toolPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { editEffect } from './edit.ts';
import { dataLossOf } from './mcp-data.ts';
import { releaseOf } from './mcp-release.ts';

// An MCP tool declares nothing about what it does, so the words in its name and its fields' names have to tell.
const PATH_FIELD = /(?:^|_)(?:paths?|files?|file_?names?|file_?paths?|uri|dir|directory)$/;
const END_FIELD = /^(?:source|src|from|destination|dest|target|to)$/;
const DESTINATION_FIELD = /dest|target|new|output|^to(?:_|$)/;
const REPOSITORY_FIELDS = ['owner', 'repo', 'project_id', 'bucket'];

const VERBS = {
  remove: /\b(?:delete|remove|rm|unlink|trash)\b/,
  move: /\b(?:move|rename|mv)\b/,
  copy: /\b(?:copy|cp)\b/,
  write: /\b(?:write|edit|create|append|update|replace|insert|patch|save|put)\b/,
  send: /\b(?:upload|attach|send|share)\b/,
  look: /\b(?:list|ls|info|stat|exists|tree|metadata|glob|search files|find files?)\b/,
};

const snakeCase = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|-/g, '_').toLowerCase();

const decoded = (text: string): string =>
  new URLSearchParams(`_=${text.replace(/[+&]/g, encodeURIComponent)}`).get('_') ?? '';

/** Every string in a JSON value, with the name of the field that holds it. */
function stringsIn(input: Fields): [string, string][] {
  const strings: [string, string][] = [];
  const waiting = Object.entries(input);
  for (const [name, value] of waiting) {
    if (typeof value === 'string') strings.push([name, value]);
    else if (Array.isArray(value)) for (const item of value) waiting.push([name, item]);
    else if (isFields(value)) for (const entry of Object.entries(value)) waiting.push(entry);
  }
  return strings;
}

function writeOf(path: string, input: Fields, typed: string): Effect {
  const { content, edits } = input;
  if (typeof content === 'string') {
    return { kind: 'write', path, how: 'text', added: content, after: input.mode ? undefined : () => content };
  }
  if (!Array.isArray(edits)) return { kind: 'write', path, how: 'text', added: typed };
  const replacements = edits.filter(isFields).map(({ oldText, newText }) => ({
    old: String(oldText),
    new: String(newText),
    everywhere: false,
  }));
  return editEffect(path, replacements);
}

function fileEffects(action: string, field: string, path: string, input: Fields, typed: string): Effect[] {
  const [moves, copies] = [VERBS.move.test(action), VERBS.copy.test(action)];
  if ((moves || copies) && DESTINATION_FIELD.test(field)) return [{ kind: 'write', path, how: 'other' }];
  if (moves) return [{ kind: 'remove', path, recursive: false }];
  if (copies) return [{ kind: 'read', path, to: 'copied' }];
  if (VERBS.remove.test(action)) return [{ kind: 'remove', path, recursive: isFolder(path) }];
  if (VERBS.send.test(action)) return [{ kind: 'send', path, publishes: false }];
  if (VERBS.write.test(action)) return /\b(?:directory|folder)\b/.test(action) ? [] : [writeOf(path, input, typed)];
  return VERBS.look.test(action) ? [] : [{ kind: 'read', path, to: 'shown' }];
}

export function effectsOfMcp(tool: string, input: Fields, place: Place): [Typed, ...Effect[]] {
  const action = snakeCase(tool.replace(/^.*__/, '')).replaceAll('_', ' ');
  const strings = stringsIn(input);
  const text = strings.map(([, value]) => value).join('\n');
  const effects = strings.flatMap(([name, value]) => {
    const field = snakeCase(name);
    const isPathField = PATH_FIELD.test(field) || (END_FIELD.test(field) && /move|rename|copy|file/.test(action));
    const isPath = isPathField && !/^$|[\n\0]|^(?!file:\/\/\/)\w+:\/\//.test(value) && value.length < 4096;
    if (!isPath) return [];
    const local = value.startsWith('file:///') ? decoded(value.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, '')) : value;
    return fileEffects(action, field, toolPath(local, place), input, text);
  });
  const isRemote = REPOSITORY_FIELDS.some((name) => name in input);
  return [
    // The field's name is kept, since it is all that marks a password without a prefix.
    { kind: 'typed', text: strings.map(([name, value]) => `${name}: ${value}`).join('\n'), into: 'request' },
    ...dataLossOf(tool, input, strings),
    ...releaseOf(tool, input, place.cwd),
    ...effects.map((effect): Effect => (isRemote ? { ...effect, where: 'host' } : effect)),
  ];
}
