import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Run, Search } from '../../core/effect.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { SOURCE_MEGABYTES, sourceText } from '../../lib/secrets/sources.ts';
import { unique } from '../../lib/values.ts';

const ENCODERS = /^(?:base(?:32|64|enc)|xxd|od|hexdump|rev)$/;
/** A shorter piece of a value gives too little away to be worth a question. */
const SHORTEST_PIECE = 6;

const printsMatchesOnly = ({ program, args }: Run): boolean =>
  /grep$|^(?:rg|ag|ack)$/.test(program) &&
  args.some(({ text }) => /^-[a-zA-Z]*o[a-zA-Z]*$|^--only-matching$/.test(text));

/** How much of a line's start a program passes on as it is. */
function widthKeptBy({ program, args }: Run): number {
  if (ENCODERS.test(program)) return 0;
  const [, from, to] = (program === 'cut' && /-[cb] ?(\d*)-?(\d*)/.exec(args.map(({ text }) => text).join(' '))) || [];
  if (from === undefined) return Infinity;
  return Number(from) > 1 ? 0 : Number(to || Infinity);
}

/** Whether redaction would hide the values that a search prints from a secret file. It cannot hide a piece of one. */
export function isCovered(file: string, { path, pattern }: Search, call: ToolCall, { secrets }: Context): boolean {
  if ((statOf(file)?.size ?? 0) > SOURCE_MEGABYTES * MEGABYTE) return false;
  const runs = call.effects().filter((effect) => effect.kind === 'run');
  const width = runs.reduce((least, run) => Math.min(least, widthKeptBy(run)), Infinity);
  const isCutToMatches = runs.some(printsMatchesOnly);
  if (width === Infinity && !isCutToMatches) return true;
  if (isPlaceholder(file)) return false;
  const redacted = (text: string): string => secrets().redact(text, { secretFiles: () => [file] }).text;
  const text = sourceText(file);
  const safe = redacted(text);
  if (safe === text) return true;
  const isChanged = (line: string): boolean => `./${shownFrom(path, file)}:000:${line}`.length > width;
  const printed = text.split('\n').filter((line) => pattern?.test(line) ?? true);
  const withSecrets = printed.filter((line) => !safe.includes(line));
  if (withSecrets.some(isChanged)) return false;
  if (!isCutToMatches) return true;
  const pieces = pattern && withSecrets.flatMap((line) => line.match(new RegExp(pattern, `${pattern.flags}g`)) ?? []);
  return !!pieces && unique(pieces).every((piece) => piece.length < SHORTEST_PIECE || safe.includes(redacted(piece)));
}
