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

/** Every field is spelt out, since V8 is far slower with copies of many shapes. */
export function pieceOf(
  { text, known, prefix, predicted, carries, via }: Arg,
  globs?: boolean,
  splits?: boolean,
): Piece {
  return { text, known, prefix, predicted, carries, via, globs, splits, breaks: false };
}

function knownStartOf(pieces: readonly Piece[]): string {
  let start = '';
  for (const { known, text, prefix = '' } of pieces) {
    if (!known) return start + prefix;
    start += text;
  }
  return start;
}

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
  const value: Arg = { text: '', known: true };
  let isFirst = true;
  let via: Arg['via'];
  for (const piece of pieces) {
    value.known &&= piece.known;
    value.text += piece.breaks && !isFirst ? ` ${piece.text}` : piece.text;
    if (piece.predicted) value.predicted = true;
    if (piece.text !== '') via = piece.via;
    isFirst = false;
  }
  if (value.text.length > LIMITS.characters) throw new LimitError('a value', `${LIMITS.characters} characters`);
  if (!value.known) value.prefix = knownStartOf(pieces);
  if (pieces.some(({ carries }) => carries?.length)) value.carries = contentOf(pieces);
  if (via) value.via = via;
  return value;
}

/** Pieces as a shell pattern, in which what was quoted stands for itself. */
export function patternOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text, globs }) => (globs ? text : escapeGlob(text))).join('');
}

function partOf(piece: Piece, text: string): Piece {
  const part = pieceOf(piece, piece.globs, piece.splits);
  part.text = text;
  return part;
}

function split(pieces: readonly Piece[]): Piece[][] {
  const fields: Piece[][] = [[]];
  for (const piece of pieces) {
    const texts = piece.splits && piece.known ? piece.text.split(/[ \t\n]+/) : [piece.text];
    texts.forEach((text, index) => {
      if (index > 0 || piece.breaks) fields.push([]);
      if (text !== '' || !piece.splits) fields.at(-1)?.push(partOf(piece, text));
    });
  }
  return fields.filter((field) => field.length > 0);
}

/** A backslash in a value such as `$USERPROFILE` separates folders, and escapes nothing. */
const withSlashes = (piece: Piece): Piece =>
  piece.splits ? { ...piece, text: piece.text.replaceAll('\\', '/') } : piece;

function globbed(field: readonly Piece[], { cwd, flow }: Scope): Arg[] {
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
  if (!pieces.some(({ splits, breaks }) => splits || breaks)) return pieces.length > 0 ? globbed(pieces, scope) : [];
  return split(pieces).flatMap((field) => globbed(field, scope));
}
