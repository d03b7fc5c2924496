// The `*** Begin Patch` format of OpenAI's models. What Codex accepts is read as Codex reads it. A line that Codex
// refuses is skipped, since another agent may be more lenient, and the agent's own error is the more useful one.

export interface Chunk {
  /** The text after `@@`: a line that stands somewhere before the chunk. */
  anchor?: string;
  /** Each starts with `+`, `-` or a space. */
  lines: string[];
  atEnd?: true;
}

export interface FileChange {
  action: 'Add' | 'Update' | 'Delete';
  path: string;
  movedTo?: string;
  chunks: Chunk[];
}

const HEADER = /^\*\*\* (Add|Update|Delete) File: (.+)/s;
const MOVE = '*** Move to: ';

/** To Codex, U+0085 is white space too. */
const spaced = (line: string): string => line.replaceAll('\x85', ' ');

function addLine(change: FileChange, line: string): void {
  const { chunks } = change;
  const marker = spaced(line).trimEnd();
  const last = chunks.at(-1);
  if (marker.startsWith(MOVE)) change.movedTo ??= marker.slice(MOVE.length);
  else if (marker === '@@' || marker.startsWith('@@ '))
    chunks.push({ anchor: marker.slice(3) || undefined, lines: [] });
  else if (last && marker === '*** End of File') last.atEnd = true;
  else if (/^(?:[-+ ]|$)/.test(line) && !(last?.atEnd && marker === '')) {
    if (last) last.lines.push(line || ' ');
    else chunks.push({ lines: [line || ' '] });
  }
}

/** The changes of a patch, in their order. What surrounds it, such as the lines of a here-document, is ignored. */
export function parsePatch(text: string): FileChange[] {
  const changes: FileChange[] = [];
  let open: FileChange | undefined;
  const lines = text.trimEnd().split(/\r?\n/);
  for (const line of lines) {
    // In an update, a line that starts with a space is context, whatever follows.
    const marker = spaced(line)[open?.action === 'Update' ? 'trimEnd' : 'trim']();
    const [, action, path] = HEADER.exec(marker) ?? [];
    if (path) {
      open = { action: action as FileChange['action'], path, chunks: [] };
      changes.push(open);
    } else if (marker === '*** End Patch' || (line === lines.at(-1) && line.trim() === '*** End Patch'))
      open = undefined;
    else if (open?.action === 'Update' || (open?.action === 'Add' && line.startsWith('+'))) addLine(open, line);
  }
  return changes;
}

/** The lines that a change adds, each with its line break. */
export function addedBy({ chunks }: FileChange): string {
  return chunks.flatMap(({ lines }) => lines.flatMap((line) => (line[0] === '+' ? `${line.slice(1)}\n` : []))).join('');
}
