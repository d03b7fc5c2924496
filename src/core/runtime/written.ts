import { rmSync } from 'node:fs';
import { readText, statOf } from '../../lib/files.ts';
import { digest, fileNameFor } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import { bytesIfReadable, Originals } from '../state/originals.ts';
import { readRecord, writeRecord } from '../state/records.ts';
import type { Exchange } from './exchange.ts';

// A command is analysed before it runs, and not again: afterwards the folder and the files are no longer as it found them.

/** Allows for file systems with coarse times. */
const CLOCK_SLACK_MS = 2000;

const JUST_NOW_MS = 60_000;

interface Intent {
  files: string[];
  /** Of each file's content before the command, where it has one that can be read. */
  digests?: Record<string, string | undefined>;
  at: number;
}

const isCommand = (call: ToolCall): boolean => call.command !== undefined;
const intentFile = (call: ToolCall, exchange: Exchange): string =>
  exchange.sessionPath(`calls/${fileNameFor(call.id)}`);

function digestOf(file: string): string | undefined {
  const content = bytesIfReadable(file);
  return content && digest(content.toString('latin1'));
}

export function composedBy(call: ToolCall): string[] {
  return unique(
    call.effects().flatMap((effect) => (effect.kind === 'write' && effect.how === 'text' ? effect.path : [])),
  );
}

/** Keeps, for when the command has run, which files it means to write. */
export function noteIntent(call: ToolCall, exchange: Exchange): void {
  const files = isCommand(call) && !call.origin ? composedBy(call) : [];
  if (files.length === 0) return;
  const digests = Object.fromEntries(files.map((file) => [file, digestOf(file)]));
  writeRecord(intentFile(call, exchange), { files, digests, at: Date.now() } satisfies Intent);
}

/** The files whose text a call that has ended composed. */
export function filesWritten(call: ToolCall, succeeded: boolean, exchange: Exchange): string[] {
  if (!isCommand(call)) return succeeded ? composedBy(call) : [];
  const intent = readRecord<Intent>(intentFile(call, exchange));
  if (!intent) return [];
  rmSync(intentFile(call, exchange), { force: true });
  // A command may have skipped a write, or failed after it, and `sed -i` rewrites even a file in which nothing matches.
  const hasChanged = (file: string): boolean => {
    const before = intent.digests?.[file];
    return before ? digestOf(file) !== before : (statOf(file)?.mtimeMs ?? 0) >= intent.at - CLOCK_SLACK_MS;
  };
  const changed = new Set(intent.files.filter(hasChanged));
  const originals = new Originals(exchange.setup.place, exchange.about.session);
  for (const file of intent.files) if (!changed.has(file)) originals.withdraw(file);
  return [...changed];
}

/** For a hook that is wired to the batch alone, which does not say what failed: whether a file tool's text has just landed. */
export function hasLanded(call: ToolCall): boolean {
  if (isCommand(call)) return false;
  return call.effects().some((effect) => {
    if (effect.kind !== 'write' || !effect.added) return false;
    return (
      Date.now() - (statOf(effect.path)?.mtimeMs ?? 0) < JUST_NOW_MS && readText(effect.path)?.includes(effect.added)
    );
  });
}
