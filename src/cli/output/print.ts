import { inspect } from 'node:util';
import { localDay, printable } from '../../lib/text.ts';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Text is styled only on its way out, after its own control characters are gone. */
export type Span = string | { text: string; style: Style };

export const styled = (style: Style, text: string): Span => ({ text, style });
export const bold = (text: string): Span => styled('bold', text);
export const dim = (text: string): Span => styled('dim', text);

export const textOf = (span: Span): string => (typeof span === 'string' ? span : span.text);

/** `hasColors` follows NO_COLOR and TERM. */
const isColourful = process.stdout.isTTY && process.stdout.hasColors();

function rendered(span: Span): string {
  const raw = textOf(span);
  // Nearly all text is plain, and on a long log the full treatment would take most of the time.
  const text = /[^ -~]/.test(raw) ? printable(raw) : raw;
  const codes = isColourful && typeof span !== 'string' && inspect.colors[span.style];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

export function lineOf(spans: readonly Span[]): string {
  return `${spans.map(rendered).join('').trimEnd()}\n`;
}

export function print(...spans: Span[]): void {
  process.stdout.write(lineOf(spans));
}

/** JSON leaves some control characters as they are, and a terminal obeys those too. */
export function jsonLineOf(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonLineOf(value, 2));
}

const VERDICT_STYLES = new Map<string, Style>([
  ['deny', 'red'],
  ['failure', 'red'],
  ['ask', 'yellow'],
  ['warn', 'yellow'],
  ['pass', 'green'],
]);

export const verdictSpan = (verdict: string): Span => styled(VERDICT_STYLES.get(verdict) ?? 'dim', verdict);

export const grouped = (count: number): string => count.toLocaleString('en-US');

/** `2027-01-31 14:05:09` in the user's time zone. */
export function localTime(time: string | Date): string {
  const date = new Date(time);
  return Number.isNaN(+date) ? '' : `${localDay(date)} ${date.toTimeString().slice(0, 8)}`;
}

export const EXIT = {
  fine: 0,
  /** The command did its work, and the answer is no: a problem was found, or a call would be stopped. */
  found: 1,
  /** Wrong usage, or the command could not do its work. */
  refused: 2,
};
