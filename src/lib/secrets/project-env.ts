import { join } from 'node:path';
import { cacheUntilChanged, decodeText, readBytes, statOf } from '../files.ts';
import { lazy, memoize } from '../memoize.ts';
import type { Place } from '../paths/place.ts';
import { isPlaceholder } from '../paths/placeholders.ts';
import { escapeRegExp } from '../patterns.ts';
import { orUndefined, unique } from '../values.ts';
import { valuesInFile } from './credential-values.ts';
import { nearestEnvFiles } from './env-search.ts';
import { type EnvValue, environmentValues, SHORTEST_VALUE } from './env-values.ts';
import { type Hit, textBefore } from './hit.ts';
import { quotedEnvValues } from './quoted-env.ts';
import { thatMayOccur } from './value-filter.ts';

/** Whether a value is given to its name, as the whole value or as the password in a URL. */
function isBesideName({ kind, start, end }: Hit, text: string): boolean {
  const isInUrl = text[end] === '@';
  const link = `["'\`]?(?:[ \\t]*(?:=>?|[:|│])[ \\t]*|[ \\t]+)["'\`]?${isInUrl ? '(?:\\S*:)?' : ''}$`;
  return new RegExp(escapeRegExp(kind) + link).test(textBefore(text, start, kind.length + 200));
}

function isFolderName(value: string, { cwd, roots }: Place): boolean {
  const isAbove = [cwd, ...roots].some((folder) => folder.split(/[/\\]/).includes(value));
  return isAbove || (/^[\w.-]+$/.test(value) && roots.some((root) => statOf(join(root, value))));
}

function hitsOf({ value, reach, find }: EnvValue, text: string, place: Place): Hit[] {
  const hits = find(text);
  if (hits.length === 0 || reach() === 'nowhere') return [];
  return reach() === 'everywhere' && !isFolderName(value, place) ? hits : hits.filter((hit) => isBesideName(hit, text));
}

interface SecretFile {
  bytes: string;
  values(): EnvValue[];
}

const SECRET_FILE_MEGABYTES = 16;

const secretFileAt = cacheUntilChanged((path): SecretFile => {
  const bytes = orUndefined(() => readBytes(path, SECRET_FILE_MEGABYTES)) ?? Buffer.alloc(0);
  return { bytes: bytes.toString(), values: lazy(() => valuesInFile(path, decodeText(bytes))) };
});

/** A quick test that avoids loading the decoder and the parser for a short text. Zero bytes mean UTF-16. */
function mayShareValue(text: string, { bytes }: SecretFile): boolean {
  if (text.length > 300 || bytes.includes('\0') || /[\\%]|&#?\w+;/.test(text)) return true;
  for (let at = 0; at + SHORTEST_VALUE <= text.length; at++) {
    if (bytes.includes(text.slice(at, at + SHORTEST_VALUE))) return true;
  }
  return false;
}

const valuesInEnvironment = memoize(environmentValues);

type Finder = (text: string, secretFiles?: string[]) => Hit[];

/** Finds the values of the environment, the nearest env files and the given files in texts. It lasts for one event. */
export function envValueFinder(place: Place, isAllowed: (path: string) => boolean): Finder {
  const nearest = lazy(() => nearestEnvFiles(place));
  const fileAt = memoize((path: string) => (isAllowed(path) || isPlaceholder(path) ? [] : [secretFileAt(path)]));
  return (text, secretFiles = []) => {
    if (text.length < SHORTEST_VALUE) return [];
    const files = unique([...nearest(), ...secretFiles]).flatMap(fileAt);
    const inFiles = files.filter((file) => mayShareValue(text, file)).flatMap((file) => file.values());
    const values = [
      ...inFiles,
      ...valuesInEnvironment(place.env),
      ...quotedEnvValues(text, (file) => isAllowed(join(place.cwd, file))),
    ];
    return thatMayOccur(values, text).flatMap((value) => hitsOf(value, text, place));
  };
}
