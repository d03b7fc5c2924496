import type { Place } from '../effects/place.ts';
import { lazy } from '../support/lazy.ts';
import { unique } from '../support/values.ts';
import { EnvSearch } from './env-search.ts';
import { type EnvValue, envValuesIn } from './env-values.ts';
import { type Hit, occurrencesOf, textBefore } from './hit.ts';
import { longWordsIn, type Word } from './long-words.ts';
import { isUuid } from './public-values.ts';
import { looksRandom } from './randomness.ts';
import { textIfReadable } from './sources.ts';

/** How many folders a text is worth. Most texts could hold no far-off file's value, and cost next to nothing. */
const FOLDERS = { always: 24, forRandomWord: 1000, forEnvLine: 50_000 };

const ENV_LINE = /(?:PASS|PW|SECRET|TOKEN|KEY|URL)[A-Z_\d]{0,20}=[^\s$]{6}|\.env[\w.]{0,20}[:-]\S/;

function holdsRandomRun(word: Word): boolean {
  const isCommitOrUuid = (run: string): boolean => /^[\da-f]{40}$/.test(run) || isUuid(run);
  return (word.text.match(/[\w-]{16,200}/g) ?? []).some((run) => !isCommitOrUuid(run) && looksRandom(run));
}

function foldersWorth(text: string): number {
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

/** Finds the values of the project's env files in texts. It lasts for one event, so it sees every change at once. */
export function envValueFinder(place: Place, isAllowed: (path: string) => boolean): (text: string) => Hit[] {
  const search = lazy(() => new EnvSearch(place));
  const values: EnvValue[] = [];
  const contents = new Set<string>();
  return (text) => {
    if (text.length < 8) return [];
    for (const file of search().goOnTo(foldersWorth(text))) {
      const content = isAllowed(file) ? '' : textIfReadable(file);
      if (content && !contents.has(content)) for (const value of envValuesIn(content)) values.push(value);
      contents.add(content);
    }
    return values.flatMap((value) => hitsOf(value, text));
  };
}
