import { isAbsolute } from 'node:path';
import { type Effect, REMOTE } from '../core/effect.ts';
import type { Place } from '../lib/paths/place.ts';
import { shownPath } from '../lib/paths/shown.ts';

/** Fields that are whole texts, or the makings of an effect rather than facts about it. */
const UNSHOWN = ['kind', 'path', 'added', 'text', 'how', 'where', 'recursiveFlag'];

const quoted = (word: string): string => (/^[^\s'"]+$/.test(word) ? word : JSON.stringify(word));

function detailsOf(effect: Effect, place: Place): string[] {
  const shown = (text: string): string => quoted(isAbsolute(text) && !effect.where ? shownPath(text, place) : text);
  return Object.entries(effect).flatMap(([key, value]: [string, unknown]) => {
    const words = [value].flat().filter((item): item is string => typeof item === 'string' && item !== '');
    if (UNSHOWN.includes(key)) return [];
    if (value === true) return key;
    return words.length > 0 ? `${key}: ${words.map(shown).join(' ')}` : [];
  });
}

/** An effect in a few words. Its plain fields are read off it, so that a new kind needs nothing here. */
export function describeEffect(effect: Effect, place: Place): string {
  if (effect.kind === 'run') {
    const line = [effect.program, ...effect.args.map(({ text }) => text)].map(quoted).join(' ');
    if (effect.where) return `${line}  (${REMOTE[effect.where]})`;
    if (effect.cwd === place.cwd) return line;
    return `${line}  (in ${effect.cwd === undefined ? 'an unknown folder' : shownPath(effect.cwd, place)})`;
  }
  const details = [...(effect.where ? [REMOTE[effect.where]] : []), ...detailsOf(effect, place)].join(', ');
  if (!('path' in effect) || typeof effect.path !== 'string') return details;
  return (effect.where ? effect.path : shownPath(effect.path, place)) + (details && `  (${details})`);
}
