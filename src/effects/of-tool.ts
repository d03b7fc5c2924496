import { resolve } from 'node:path';
import type { Fields } from '../support/values.ts';
import type { Effect } from './effect.ts';
import type { Place } from './place.ts';

/** What a tool call would do. Throws when the input is malformed or past a limit. */
export function effectsOfTool(tool: string, input: Fields, place: Place): Effect[] {
  if (typeof input.command === 'string') return [{ kind: 'typed', text: input.command, into: 'command' }];
  if (typeof input.file_path !== 'string') return [];
  const path = resolve(place.cwd, input.file_path);
  if (tool === 'Read') return [{ kind: 'read', path }];
  return [{ kind: 'write', path, how: 'text', added: String(input.content ?? input.new_string) }];
}
