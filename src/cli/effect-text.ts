import { isAbsolute } from 'node:path';
import { type Effect, REMOTE } from '../core/effect.ts';
import { publishedEffect } from '../hooks/own/effects.ts';
import type { Place } from '../lib/paths/place.ts';
import { shownPath } from '../lib/paths/shown.ts';
import { orUndefined } from '../lib/values.ts';

/** Fields that are whole texts, or the makings of an effect rather than facts about it. */
const UNSHOWN = ['kind', 'path', 'added', 'text', 'how', 'where', 'recursiveFlag'];
const FILES_SHOWN = 5;

const quoted = (word: string): string => (/^[^\s'"]+$/.test(word) ? word : JSON.stringify(word));

/** A commit or a push has the fields that a user's rule gets, as far as git can tell them. */
function fieldsOf(effect: Effect): object {
  const published = publishedEffect(effect);
  if (published.kind === 'push') return { ...published, refs: published.refs.map(({ name }) => name) };
  if (published.kind !== 'commit') return effect;
  const { files } = published;
  return { ...published, files: files.length > FILES_SHOWN ? String(files.length) : files };
}

function detailsOf(effect: Effect, place: Place): string[] {
  const shown = (text: string): string => quoted(isAbsolute(text) && !effect.where ? shownPath(text, place) : text);
  return Object.entries(orUndefined(() => fieldsOf(effect)) ?? effect).flatMap(([key, value]: [string, unknown]) => {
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
