import { cacheUntilChanged, readBytes } from '../files.ts';
import { lazy } from '../memoize.ts';
import type { Place } from '../paths/place.ts';
import { orUndefined, unique } from '../values.ts';
import { EnvSearch } from './env-search.ts';
import { type EnvValue, envValuesIn, SHORTEST_VALUE } from './env-values.ts';
import { type Hit, occurrencesOf, textBefore } from './hit.ts';
import { longWordsIn, type Word } from './long-words.ts';
import { isUuid } from './public-values.ts';
import { looksRandom } from './randomness.ts';
import { SOURCE_MEGABYTES, sourceText } from './sources.ts';

/** How many folders to search for env files. The search goes far only for a text that looks as if it holds a secret. */
const FOLDERS = { always: 24, forRandomWord: 1000, forEnvLine: 50_000 };

const ENV_LINE = /(?:PASS|PW|SECRET|TOKEN|KEY|URL)[A-Z_\d]{0,20}=[^\s$]{6}|\.env[\w.]{0,20}[:-]\S/;

function holdsRandomRun(word: Word): boolean {
  const isCommitOrUuid = (run: string): boolean => /^[\da-f]{40}$/.test(run) || isUuid(run);
  return (word.text.match(/[\w-]{16,200}/g) ?? []).some((run) => !isCommitOrUuid(run) && looksRandom(run));
}

function folderLimitFor(text: string): number {
  if (ENV_LINE.test(text)) return FOLDERS.forEnvLine;
  return longWordsIn(text).some(holdsRandomRun) ? FOLDERS.forRandomWord : FOLDERS.always;
}

/** A value as it is, and as JSON and a URL would write it. */
function spellingsOf(value: string): string[] {
  return unique([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())]);
}

function hitsOf({ name, value, reach }: EnvValue, text: string): Hit[] {
  const hits = spellingsOf(value).flatMap((spelling) => occurrencesOf(spelling, text, name, value));
  const isBesideName = ({ start }: Hit): boolean =>
    textBefore(text, start, name.length + 4)
      .replace(/ ?= ?["'`]?$/, '=')
      .endsWith(`${name}=`);
  return hits.filter((hit) => reach() === 'everywhere' || (reach() === 'beside-name' && isBesideName(hit)));
}

interface EnvFile {
  bytes: string;
  values(): EnvValue[];
}

const envFileAt = cacheUntilChanged((path): EnvFile => {
  const bytes = orUndefined(() => readBytes(path, SOURCE_MEGABYTES))?.toString() ?? '';
  return { bytes, values: lazy(() => envValuesIn(sourceText(path))) };
});

/** A quick test that avoids loading the decoder and the parser for a short text. Zero bytes mean UTF-16. */
function mayShareValue(text: string, { bytes }: EnvFile): boolean {
  if (text.length > 300 || bytes.includes('\0')) return true;
  for (let at = 0; at + SHORTEST_VALUE <= text.length; at++) {
    if (bytes.includes(text.slice(at, at + SHORTEST_VALUE))) return true;
  }
  return false;
}

/** Finds the values of the project's env files in texts. It lasts for one event. */
export function envValueFinder(place: Place, isAllowed: (path: string) => boolean): (text: string) => Hit[] {
  const search = lazy(() => new EnvSearch(place));
  const files: EnvFile[] = [];
  return (text) => {
    if (text.length < SHORTEST_VALUE) return [];
    for (const path of search().continueTo(folderLimitFor(text))) if (!isAllowed(path)) files.push(envFileAt(path));
    const values = files.filter((file) => mayShareValue(text, file)).flatMap((file) => file.values());
    return values.flatMap((value) => hitsOf(value, text));
  };
}
