import type { Place } from '../effects/place.ts';
import { lazy } from '../support/lazy.ts';
import { unique } from '../support/values.ts';
import { EnvSearch } from './env-search.ts';
import { type EnvSecret, envSecretsIn } from './env-values.ts';
import { type Hit, occurrencesOf, textBefore } from './hit.ts';
import { forEachLongWord } from './long-words.ts';
import { isUuid } from './public-values.ts';
import { looksRandom } from './randomness.ts';
import { textIfReadable } from './sources.ts';

/** How many folders a text is worth. Most texts could hold no far-off file's value, and cost next to nothing. */
const FOLDERS = { always: 24, forRandomWord: 1000, forEnvLine: 50_000 };

function foldersWorth(text: string): number {
  if (
    /(?:^|[\s:-])[A-Z_\d]{0,60}(?:PASS|PW|SECRET|TOKEN|KEY|URL)[A-Z_\d]{0,20}=[^\s$]{6}|\.env[\w.]{0,20}[:-]/.test(text)
  )
    return FOLDERS.forEnvLine;
  let holdsRandomWord = false;
  forEachLongWord(text, (start, end) => {
    const isRandom = (run: string): boolean => !/^[\da-f]{40}$/.test(run) && !isUuid(run) && looksRandom(run);
    holdsRandomWord ||=
      /\d/.test(text.slice(start, end)) && (text.slice(start, end).match(/[\w-]{16,200}/g) ?? []).some(isRandom);
  });
  return holdsRandomWord ? FOLDERS.forRandomWord : FOLDERS.always;
}

/** A value as it is, and as JSON and a URL would write it. */
function spellingsOf(value: string): string[] {
  return unique([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(Buffer.from(value).toString())]);
}

function hitsOf({ name, value, onlyBesideName }: EnvSecret, text: string): Hit[] {
  const hits = spellingsOf(value).flatMap((spelling) => occurrencesOf(spelling, text, name, value));
  const isBesideName = ({ start }: Hit): boolean =>
    textBefore(text, start, name.length + 4)
      .replace(/ ?= ?["'`]?$/, '=')
      .endsWith(`${name}=`);
  return onlyBesideName ? hits.filter(isBesideName) : hits;
}

/** Finds the values of the project's env files in texts. It lasts for one event, so it sees every change at once. */
export function envValueFinder(place: Place, isAllowed: (path: string) => boolean): (text: string) => Hit[] {
  const search = lazy(() => new EnvSearch(place));
  const secrets: EnvSecret[] = [];
  const contents = new Set<string>();
  return (text) => {
    if (text.length < 8) return [];
    for (const file of search().goOnTo(foldersWorth(text))) {
      const content = isAllowed(file) ? '' : textIfReadable(file);
      if (content && !contents.has(content)) for (const secret of envSecretsIn(content)) secrets.push(secret);
      contents.add(content);
    }
    return secrets.flatMap((secret) => hitsOf(secret, text));
  };
}
