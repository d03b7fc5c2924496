import type { Operation } from '../core/call.ts';
import { type Fields, textsIn } from '../lib/values.ts';
import { optionalText, requiredText } from './fields.ts';

// Tools that several agents have, with the same arguments.

/** A search in one file or folder, with ripgrep's options under the names that Claude Code gave them. */
export function searchIn(path: string, input: Fields): Operation | undefined {
  const pattern = requiredText(input, 'pattern');
  const named = (optionalText(input, 'glob') ?? '').match(/(?:[^\s,{]|\{[^{}]*\})+/g) ?? [];
  const type = optionalText(input, 'type');
  // The other modes give names and counts alone.
  if (optionalText(input, 'output_mode') !== 'content') return undefined;
  const globs = type ? [...named, `*.${type}`] : named;
  return { kind: 'search', path, pattern, ignoreCase: input['-i'] === true, globs };
}

export const request = (value: unknown): Operation => ({ kind: 'request', text: textsIn(value).join('\n') });
