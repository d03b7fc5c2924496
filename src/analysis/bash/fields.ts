import { isAbsolute } from 'node:path';
import type { Arg, Content } from '../../core/effect.ts';
import { LimitError } from '../../lib/limits.ts';
import { carriedBy } from '../content.ts';
import { escapeGlob, expandGlob, hasWildcard } from '../glob.ts';
import { LIMITS } from '../limits.ts';
import type { Scope } from './scope.ts';

/** A part of a word, after its parameters and substitutions are filled in. */
export interface Piece extends Arg {
  /** Its wildcards count. */
  globs?: boolean;
  /** It is an expansion outside quotes, so it is split at whitespace. */
  splits?: boolean;
  /** It starts a new argument, as each element of `"$@"` does. */
  breaks?: boolean;
}

const startOf = (piece: Piece): string => (piece.known ? piece.text : (piece.prefix ?? ''));

/** A download in the middle of a line, as in `echo $version`, is data even if that line is run. */
function contentOf(pieces: readonly Piece[]): Content[] {
  let startsLine = true;
  const kept = pieces.map(({ text, carries }) => {
    const contents = startsLine ? carries : carries?.filter(({ kind }) => kind !== 'download');
    const end = text.slice(-100).replace(/[ \t]/g, '').at(-1);
    if (end) startsLine = ';&|\n'.includes(end);
    return { carries: contents };
  });
  return carriedBy(kept);
}

/** Pieces as one value, neither split nor globbed. */
export function wholeOf(pieces: readonly Piece[]): Arg {
  const text = pieces.map((piece, index) => (piece.breaks && index > 0 ? ` ${piece.text}` : piece.text)).join('');
  if (text.length > LIMITS.characters) throw new LimitError('a value', `${LIMITS.characters} characters`);
  const firstUnknown = pieces.findIndex(({ known }) => !known);
  const value: Arg = { text, known: firstUnknown < 0 };
  const knownStart = pieces.slice(0, firstUnknown + 1);
  if (!value.known) value.prefix = knownStart.map(startOf).join('');
  if (pieces.some(({ predicted }) => predicted)) value.predicted = true;
  if (pieces.some(({ carries }) => carries?.length)) value.carries = contentOf(pieces);
  const via = pieces.findLast((piece) => piece.text !== '')?.via;
  return via ? { ...value, via } : value;
}

/** Pieces as a shell pattern, in which what was quoted stands for itself. */
export function patternOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text, globs }) => (globs ? text : escapeGlob(text))).join('');
}

function split(pieces: readonly Piece[]): Piece[][] {
  const fields: Piece[][] = [[]];
  for (const piece of pieces) {
    const texts = piece.splits && piece.known ? piece.text.split(/[ \t\n]+/) : [piece.text];
    texts.forEach((text, index) => {
      if (index > 0 || piece.breaks) fields.push([]);
      if (text !== '' || !piece.splits) fields.at(-1)?.push({ ...piece, text, breaks: false });
    });
  }
  return fields.filter((field) => field.length > 0);
}

/** A backslash in a value such as `$USERPROFILE` separates folders, and escapes nothing. */
const withSlashes = (piece: Piece): Piece =>
  piece.splits ? { ...piece, text: piece.text.replaceAll('\\', '/') } : piece;

function globbed(field: Piece[], { cwd, flow }: Scope): Arg[] {
  const value = wholeOf(field);
  if (!value.known || !field.some(({ globs, text }) => globs && hasWildcard(text))) return [value];
  const pattern = patternOf(process.platform === 'win32' ? field.map(withSlashes) : field);
  const via = /(?:^|\/)\*+\/?$/.test(pattern) ? 'star' : 'glob';
  const canList = !flow.elsewhere && (cwd !== undefined || isAbsolute(pattern));
  const paths = canList ? expandGlob(pattern, cwd ?? '/') : [];
  return (paths.length > 0 ? paths : [value.text]).map((text) => ({ ...value, text, via }));
}

/** The arguments that a word's pieces become. */
export function fieldsOf(pieces: readonly Piece[], scope: Scope): Arg[] {
  return split(pieces).flatMap((field) => globbed(field, scope));
}
