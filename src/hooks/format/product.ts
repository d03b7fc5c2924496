import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readBytes } from '../../lib/files.ts';
import type { Command } from '../../lib/process/invocation.ts';
import { type Ending, type RunOptions, run } from '../../lib/process/run.ts';
import { digest } from '../../lib/text.ts';

export type FormatFailure = Ending & { stderr: string };

/** The formatted text, which is empty where the formatter has nothing to do with the file. */
export type FormatResult = Buffer | FormatFailure;

const OUTPUT_MEGABYTES = 64;

export async function throughPipe(command: Command, input: Buffer, options: RunOptions): Promise<FormatResult> {
  const result = await run(command, { ...options, input, megabytes: OUTPUT_MEGABYTES });
  if (result.status !== 'passed') return result;
  return result.isCut ? { status: 'crashed', how: `printed over ${OUTPUT_MEGABYTES} MB`, stderr: '' } : result.stdout;
}

export const refusal = (how: string): FormatFailure => ({ status: 'failed', how, stderr: '' });

/** A name beside the file for work in progress. It is always the same, so the next run clears up after a killed one. */
export function scratchPathFor(file: string): string {
  return join(dirname(file), `.belay-${digest(file).slice(0, 12)}`);
}

/** The copy has the file's name and lies just below its folder, so the program finds the same settings. */
export async function onCopy(
  commandFor: (copy: string) => Command,
  { file, text }: { file: string; text: Buffer },
  options: RunOptions,
): Promise<FormatResult> {
  const copy = join(scratchPathFor(file), basename(file));
  try {
    mkdirSync(dirname(copy), { mode: 0o700 });
    writeFileSync(copy, text);
    const result = await run(commandFor(copy), options);
    if (result.status === 'passed') return readBytes(copy) ?? text;
    return { ...result, stderr: result.output.replaceAll(basename(dirname(copy)), '.') };
  } finally {
    rmSync(dirname(copy), { recursive: true, force: true });
  }
}
