import type { Replacement } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import { readText } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';

function replaced(text: string | undefined, edit: Replacement): string | undefined {
  if (edit.old === '') return text ? undefined : edit.new;
  // Agents match an edit against the text with CRLF line ends turned into LF.
  const source = text?.includes(edit.old) ? text : text?.replaceAll('\r\n', '\n');
  if (!source?.includes(edit.old)) return undefined;
  return source[edit.everywhere ? 'replaceAll' : 'replace'](edit.old, () => edit.new);
}

export function editEffect(path: string, edits: Replacement[]): Effect {
  const after = lazy(() => edits.reduce(replaced, readText(path)));
  return { kind: 'write', path, how: 'text', added: edits.map((edit) => edit.new).join('\n'), after };
}
