import { basename, dirname, join, sep } from 'node:path';
import type { Arg, Effect } from '../core/effect.ts';
import { namesIn, statOf } from '../lib/files.ts';
import { isFolder, isInProject, realEntry, realPath } from '../lib/paths/paths.ts';
import type { Place } from '../lib/paths/place.ts';

interface Remover {
  place: Place;
  pathOf(arg: Arg): string | undefined;
}

/** All that a path with a known start could be: `dist/$name` lies in `dist`, and `run-$n` is one of `run-*`. */
function removalsByPrefix({ prefix, text }: Arg, { pathOf }: Remover): Effect[] {
  const climbs = /\.\.(?!\*)/.test(text.slice(prefix?.length));
  const start = prefix && !climbs && pathOf({ text: `${prefix}_`, known: true });
  if (!start) return [{ kind: 'hazard', hazard: 'unknown-removal', detail: text }];
  const [folder, stem] = [dirname(start), basename(start).slice(0, -1)];
  if (stem === '') return [{ kind: 'remove', path: folder, recursive: true, partial: true }];
  const names = new Set([stem, ...namesIn(folder).filter((name) => name.startsWith(stem))]);
  return [...names].map((name) => ({ kind: 'remove', path: join(folder, name), recursive: true, partial: true }));
}

/** What it comes to when a program removes the path in `target`. */
export function removalsOf(target: Arg, recursive: boolean, remover: Remover): Effect[] {
  if (target.text === '') return [];
  const typed = remover.pathOf(target);
  if (typed === undefined) return recursive ? removalsByPrefix(target, remover) : [];
  // A slash at the end reaches through a link.
  const path = target.text.endsWith('/') || target.text.endsWith(sep) ? realPath(typed) : typed;
  const isSwept = target.via?.startsWith('find') || (target.via === 'star' && !recursive);
  if (isSwept) return [{ kind: 'remove', path, recursive: recursive || !isFolder(path) }];
  const isNamedFile =
    !target.via && statOf(path)?.isFile() && isInProject(realEntry(path, remover.place), remover.place);
  if (!recursive || isNamedFile) return [{ kind: 'remove', path, recursive: false }];
  return [{ kind: 'remove', path, recursive, empties: target.via === 'star' ? dirname(path) : undefined }];
}
