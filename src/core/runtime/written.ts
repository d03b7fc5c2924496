import { statOf } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import { bytesIfReadable, Originals } from '../state/originals.ts';
import type { Exchange } from './exchange.ts';

// A command is analysed before it runs, and not again: afterwards the folder and the files are no longer as it found them.

const isCommand = (call: ToolCall): boolean => call.command !== undefined;

/** Empty for a file that is not there. One that is too large to read is known by its time. */
function digestOf(file: string): string {
  const content = bytesIfReadable(file);
  return content ? digest(content.toString('latin1')) : String(statOf(file)?.mtimeMs ?? '');
}

export function composedBy(call: ToolCall): string[] {
  return unique(
    call.effects().flatMap((effect) => (effect.kind === 'write' && effect.how === 'text' ? effect.path : [])),
  );
}

/** Keeps, for when the command has run, which files it means to write. */
export function noteComposed(call: ToolCall, { turns }: Exchange): void {
  const files = isCommand(call) && !call.origin ? composedBy(call) : [];
  if (files.length > 0)
    turns.annotate(call, { composes: Object.fromEntries(files.map((file) => [file, digestOf(file)])) });
}

/** The files whose text a call that has ended composed. */
export function filesWritten(call: ToolCall, succeeded: boolean, { turns, setup, about }: Exchange): string[] {
  if (!isCommand(call)) return succeeded ? composedBy(call) : [];
  const originals = new Originals(setup.place, about.session);
  // A command may have skipped a write, or failed after it, and `sed -i` rewrites even a file in which nothing matches.
  return Object.entries(turns.recordOf(call)?.composes ?? {}).flatMap(([file, before]) => {
    if (digestOf(file) !== before) return file;
    originals.withdraw(file);
    return [];
  });
}
