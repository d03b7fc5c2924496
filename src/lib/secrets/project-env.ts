import { join } from 'node:path';
import { cacheUntilChanged, decodeText, readBytes, statOf } from '../files.ts';
import { lazy, memoize } from '../memoize.ts';
import type { Place } from '../paths/place.ts';
import { isPlaceholder } from '../paths/placeholders.ts';
import { escapeRegExp } from '../patterns.ts';
import { orUndefined, unique } from '../values.ts';
import { type AlteredValue, findAlteredValues } from './altered-values.ts';
import { valuesInFile } from './credential-values.ts';
import { nearestEnvFiles } from './env-search.ts';
import { type EnvValue, environmentValues, SHORTEST_VALUE } from './env-values.ts';
import { type FragmentIndex, indexOf } from './fragments.ts';
import { type Hit, textBefore } from './hit.ts';
import { quotedEnvValues } from './quoted-env.ts';
import { mayHoldRandom } from './randomness.ts';
import { thatMayOccur } from './value-filter.ts';

/** Whether a value is given to its name, as the whole value or as the password in a URL. */
function isBesideName({ kind, start, end }: Hit, text: string): boolean {
  const isInUrl = text[end] === '@';
  const link = `["'\`]?(?:[ \\t]*(?:=>?|[:|│])[ \\t]*|[ \\t]+)["'\`]?${isInUrl ? '(?:\\S*:)?' : ''}$`;
  return new RegExp(escapeRegExp(kind) + link).test(textBefore(text, start, kind.length + 200));
}

const isUrlPassword = ({ start }: Hit, text: string): boolean => /:\/\/[^\s/:@]*:$/.test(textBefore(text, start, 140));

function isFolderName(value: string, { cwd, roots }: Place): boolean {
  const isAbove = [cwd, ...roots].some((folder) => folder.split(/[/\\]/).includes(value));
  return isAbove || (/^[\w.-]+$/.test(value) && roots.some((root) => statOf(join(root, value))));
}

const countsAnywhere = ({ value, matchScope }: EnvValue, place: Place): boolean =>
  matchScope() === 'everywhere' && !isFolderName(value, place);

function exactHitsOf(known: EnvValue, text: string, place: Place): Hit[] {
  const hits = known.find(text);
  if (hits.length === 0 || known.matchScope() === 'nowhere') return [];
  return countsAnywhere(known, place) ? hits : hits.filter((hit) => isBesideName(hit, text));
}

function alteredHitsOf({ of, hits, needsContext }: AlteredValue, text: string, place: Place): Hit[] {
  const first = hits[0] as Hit;
  const counts = countsAnywhere(of, place) && (!needsContext || isUrlPassword(first, text));
  return counts || isBesideName(first, text) ? hits : [];
}

interface SecretFile {
  path: string;
  bytes: string;
  values(): EnvValue[];
}

const SECRET_FILE_MEGABYTES = 16;

const secretFileAt = cacheUntilChanged((path): SecretFile => {
  const bytes = orUndefined(() => readBytes(path, SECRET_FILE_MEGABYTES)) ?? Buffer.alloc(0);
  return { path, bytes: bytes.toString(), values: lazy(() => valuesInFile(path, decodeText(bytes))) };
});

/** Printable characters in hex, or the mixed letter case of base64. */
const mayBeEncoded = (text: string): boolean =>
  /(?:[2-7][\da-f]\W{0,2}){6}/i.test(text) ||
  (text.match(/[A-Za-z\d+/]{8,}/g) ?? []).some((run) => /[A-Z]/.test(run) && mayHoldRandom(run));

/** A quick test that avoids loading the decoder and the parser for a short text. Zero bytes mean UTF-16. */
function mayShareValue(text: string, { bytes }: SecretFile): boolean {
  if (text.length > 300 || bytes.includes('\0') || /[\\%]|&#?\w+;/.test(text) || mayBeEncoded(text)) return true;
  for (let at = 0; at + SHORTEST_VALUE <= text.length; at++) {
    if (bytes.includes(text.slice(at, at + SHORTEST_VALUE))) return true;
  }
  return false;
}

const valuesInEnvironment = memoize(environmentValues);

const indexOfOne = memoize((values: EnvValue[]) => indexOf(values));

let lastIndexed: { lists: EnvValue[][]; index: FragmentIndex } | undefined;

/** The same values come with text after text, so the last index is kept. Short lists go first, since its size is limited. */
function indexFor(lists: EnvValue[][]): FragmentIndex {
  const known = lastIndexed?.lists;
  if (!lastIndexed || known?.length !== lists.length || lists.some((list, at) => list !== known[at]))
    lastIndexed = { lists, index: indexOf(lists.toSorted((one, other) => one.length - other.length).flat()) };
  return lastIndexed.index;
}

/** Whether a value in a secret file is a default that the project shares, and so no secret. */
export type DefaultTest = (file: string, value: string) => boolean;

type Finder = (text: string, secretFiles?: string[], isDefault?: DefaultTest) => Hit[];

/** A default is left wherever it was found: the environment often holds what an env file does. */
function withoutDefaults(hits: Hit[], files: SecretFile[], isDefault: DefaultTest): Hit[] {
  const found = new Set(hits.map(({ value }) => value));
  const defaults = new Set(
    files.flatMap(({ path, values }) =>
      values().flatMap(({ value }) => (found.has(value) && isDefault(path, value) ? value : [])),
    ),
  );
  return hits.filter(({ value }) => !defaults.has(value));
}

/** Finds the values of the environment, the nearest env files and the given files in texts. It lasts for one event. */
export function envValueFinder(place: Place, isAllowed: (path: string) => boolean): Finder {
  const nearest = lazy(() => nearestEnvFiles(place));
  const fileAt = memoize((path: string) => (isAllowed(path) || isPlaceholder(path) ? [] : [secretFileAt(path)]));
  return (text, secretFiles = [], isDefault) => {
    if (text.length < SHORTEST_VALUE) return [];
    const all = unique([...nearest(), ...secretFiles]).flatMap(fileAt);
    const files = all.filter((file) => mayShareValue(text, file));
    const inEnvironment = valuesInEnvironment(place.env);
    const values = [
      ...files.flatMap((file) => file.values()),
      ...inEnvironment,
      ...quotedEnvValues(text, (file) => isAllowed(join(place.cwd, file))),
    ];
    if (values.length === 0) return [];
    const index =
      files.length > 0 ? indexFor([inEnvironment, ...all.map((file) => file.values())]) : indexOfOne(inEnvironment);
    const hits = [
      ...thatMayOccur(values, text).flatMap((value) => exactHitsOf(value, text, place)),
      ...findAlteredValues(text, index).flatMap((altered) => alteredHitsOf(altered, text, place)),
    ];
    return isDefault && hits.length > 0 ? withoutDefaults(hits, files, isDefault) : hits;
  };
}
