import { lazy } from '../memoize.ts';
import { escapeRegExp } from '../patterns.ts';
import { type Hit, hitAt, occurrencesOf } from './hit.ts';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

/** A value is escaped only up to this length, since a pattern cannot be of any size. */
const LONGEST = 1000;

const hexOf = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

/** A sign as JSON, a URL, HTML or a shell may write it. */
function escapesOf(sign: string): string {
  const code = sign.codePointAt(0) ?? 0;
  const units = sign.split('').map((unit) => `\\\\{1,2}u${hexOf(unit.charCodeAt(0), 4)}`);
  const forms = [
    units.join(''),
    [...Buffer.from(sign)].map((byte) => `%${hexOf(byte, 2)}`).join(''),
    `&#0{0,3}${code};|&#x0{0,3}${hexOf(code, 1)};`,
    ENTITIES[sign] && `&${ENTITIES[sign]};`,
    sign === "'" && `'\\\\''|'"'"'|''`,
    sign === ' ' && '\\+',
    sign === '\t' && '\\\\t',
    sign === '$' && '\\$\\$',
    `\\\\{0,3}${escapeRegExp(sign)}`,
  ];
  return `(?:${forms.filter(Boolean).join('|')})`;
}

/** Finds a value in texts, however its signs are escaped. */
export function spellingFinder(value: string, kind: string): (text: string) => Hit[] {
  if (value.length > LONGEST || !/[^A-Za-z\d_-]/.test(value)) return (text) => occurrencesOf(value, text, kind, value);
  const plainParts = value.match(/[A-Za-z\d]+/g) ?? [];
  const pattern = lazy(() => new RegExp(value.replace(/[^A-Za-z\d]/gu, escapesOf), 'g'));
  return (text) =>
    plainParts.every((part) => text.includes(part))
      ? [...text.matchAll(pattern())].map(({ 0: found, index }) => ({ ...hitAt(index, found, kind, 'certain'), value }))
      : [];
}
