import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text that cannot steer a terminal. Tabs and line feeds stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, '');
}

/** At most `length` characters. Mask secrets first: half a key is no longer recognised. */
export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The same, as one printable line. */
export function oneLine(text: string, length: number): string {
  return shortened(printable(text).replace(/\s+/g, ' ').trim(), length);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b, c and 4 more` */
export function firstFew(names: readonly string[], shown = 3): string {
  const rest = names.length - shown;
  return names.slice(0, shown).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** A fixed-length name for any text, safe as a file name. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** An id as it is where that is a safe file name, and otherwise its digest. */
export function fileNameFor(id: string): string {
  return /^[\w-]{1,64}$/.test(id) ? id : digest(id);
}

/** `YYYY-MM-DD` in the user's time zone. */
export function localDay(date: Date = new Date()): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** For readers that take `<` and `&` as markup and know only these three entities, such as Slack and libnotify. */
export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Invisible, but it keeps a program from reading what follows as a mention or an option. */
export const ZERO_WIDTH_SPACE = '\u200b';

/** Eight random hex digits, short enough to type. */
export function newId(): string {
  return Math.floor(Math.random() * 2 ** 32)
    .toString(16)
    .padStart(8, '0');
}
