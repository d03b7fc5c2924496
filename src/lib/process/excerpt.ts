import type { Secrets } from '../secrets/secrets.ts';
import { plural, printable } from '../text.ts';

const LINE_LENGTH = 240;
const LEAD_LINES = 2;

/** Blank lines, npm's banner, and stack frames that are not the project's own. */
const isNoise = (line: string): boolean => /^\s*$|^> \S+@\S+ |^\s+at .*(node_modules|node:internal)/.test(line);
/** A passing test may well have "error" in its name. */
const isPass = (line: string): boolean => /^\W{0,12}([✓✔√]|ok\b|PASS|Subtest)|\b(ok|PASSED)\b[^a-z]{0,12}$/.test(line);
const isFailure = (line: string): boolean =>
  /error\b|\bfail(s|ed|ures?|ing)?\b|\bpanic|^\s*not ok|Traceback|[✗✖×●]/i.test(line) && !isPass(line);

const gap = (count: number): string[] => (count > 0 ? [`… ${plural(count, 'line')} left out`] : []);

/** The part of a command's output that says what went wrong: from the first failure on, and the closing summary. */
export function excerptOf(output: string, most: number, secrets: Secrets): string {
  // Masked before it is shortened: half a key is no longer recognised.
  const lines = secrets
    .mask(printable(output))
    .split('\n')
    .map((line) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line.trimEnd()))
    .filter((line) => !isNoise(line));
  if (lines.length <= most) return lines.join('\n');

  const closing = Math.floor(most / 4);
  const start = Math.min(Math.max(0, lines.findIndex(isFailure) - LEAD_LINES), lines.length - most);
  const end = start + most - closing;
  const between = lines.length - closing - end;
  return [...gap(start), ...lines.slice(start, end), ...gap(between), ...lines.slice(end + between)].join('\n');
}
