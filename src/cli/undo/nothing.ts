import { basename, sep } from 'node:path';
import type { Setup } from '../../core/runtime/setup.ts';
import { type History, isRecorded, pathsOf } from '../../hooks/undo/restore/locate.ts';
import { isInside } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { foldFully } from '../../lib/paths/spelling.ts';
import { unique } from '../../lib/values.ts';
import { ownCommand } from '../own-command.ts';
import { nameOf } from './names.ts';

const SUGGESTIONS = 3;

const stemOf = (path: string): string => foldFully(basename(path)).replace(/(?<=.)\.[^.]*$/, '');

/** The recorded files and folders that end as the typed path does or, failing that, have its name. Latest first. */
function suggestionsFor(typed: string, { timeline, store }: History): string[] {
  const recorded = timeline.calls.flatMap(pathsOf).reverse();
  const paths = unique(
    recorded.flatMap((path) => [...upwardFrom(path)].filter((each) => each === path || !isInside(store.root, each))),
  );
  const end = sep + foldFully(typed).replace(/^(?:\.+[\\/])+|[\\/]+$/g, '');
  const tests = [
    (path: string) => foldFully(path).endsWith(end),
    (path: string) => foldFully(basename(path)) === foldFully(basename(typed)),
    (path: string) => stemOf(path) === stemOf(typed),
  ];
  return (tests.map((test) => paths.filter(test)).find(({ length }) => length > 0) ?? []).slice(0, SUGGESTIONS);
}

/** Says that there is nothing to do for some of the typed paths, given by their places, or for no path in particular. */
export function nothingFor(places: number[], isRedo: boolean, history: History, { isOn, place }: Setup): string {
  const { id, typed, named, timeline } = history;
  const names = places.map((at) => quotedIfOdd(typed[at] ?? '')).join(' or ');
  if (isRedo) return `There is no undo ${names && `of ${names} `}to reverse.`;
  if (id && !names) return `${id} has been undone already.`;
  const unknown = places.filter((at) => !isRecorded(named[at] ?? '', timeline));
  const meant = unknown.flatMap((at) => suggestionsFor(typed[at] ?? '', history)).map((path) => nameOf(path, place));
  const help = meant.length > 0 ? `Did you mean ${unique(meant).join(' or ')}?` : `See "${ownCommand('undo --list')}".`;
  const reason = isOn('undo') ? '' : ' The undo hook is off, so nothing is being saved.';
  return `There is nothing to undo ${names ? `for ${names}${id ? ` in ${id}` : ''}. ${help}` : 'in this project.'}${reason}`;
}
