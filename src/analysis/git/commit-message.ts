import type { Parsed } from '../options.ts';
import type { Output } from '../program.ts';
import { textsOf } from '../values.ts';

/** The message that `git commit` is given by its options, or in the `file` of `-F`. Unknown parts stand as typed. */
export function commitMessage(parsed: Parsed, file: Output | undefined): string | undefined {
  const paragraphs = file ? [file.text ?? file.draft ?? []].flat() : textsOf(parsed.values('-m --message'));
  if (paragraphs.length === 0) return undefined;
  const trailers = textsOf(parsed.values('--trailer')).map((trailer) => trailer.replace(/\s*[:=]\s*/, ': '));
  return [...paragraphs, trailers.join('\n')]
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .join('\n\n');
}
