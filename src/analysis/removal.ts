import { basename, dirname, join, sep } from 'node:path';
import type { Arg, Effect } from '../core/effect.ts';
import { isInside, namesIn, statOf } from '../lib/files.ts';
import { isInProject, realPath } from '../lib/paths/paths.ts';
import type { Invocation } from './program.ts';

/** All that a path with a known start could be: `dist/$name` lies in `dist`, and `run-$n` is one of `run-*`. */
function removalsByPrefix({ prefix, text, known, predicted }: Arg, { pathOf, elsewhere }: Invocation): Effect[] {
  // In whichever folder, a name with the process id in it is the script's own.
  if (known && predicted && /^[^/]*\$\$[^/]*$/.test(text)) return [];
  const climbs = /\.\.(?!\*)/.test(text.slice(prefix?.length));
  const start = prefix && !climbs && pathOf({ text: `${prefix}_`, known: true });
  if (!start) return [{ kind: 'hazard', hazard: 'unknown-removal', detail: text }];
  const [folder, stem] = [dirname(start), basename(start).slice(0, -1)];
  if (stem === '') return [{ kind: 'remove', path: folder, recursive: true, partial: true }];
  const names = new Set([stem, ...(elsewhere ? [] : namesIn(folder)).filter((name) => name.startsWith(stem))]);
  return [...names].map((name) => ({ kind: 'remove', path: join(folder, name), recursive: true, partial: true }));
}

/** Where each file that the line has moved came from, by its new path. */
export const movedFiles = (): Map<string, string> => new Map();

/** The effects of removing the path in `target`. A file that was moved there from outside the project is lost with it. */
export function removalsOf(target: Arg, recursive: boolean, call: Invocation): Effect[] {
  if (target.text === '') return [];
  const moved = call.shared(movedFiles);
  const path = moved.size > 0 && call.pathOf(target);
  const origins = path ? [...moved].filter(([to]) => isInside(to, path)).map(([, from]) => from) : [];
  const lost = origins.filter((from) => statOf(from)?.isFile() && !isInProject(realPath(from), call.place));
  return [
    ...ownRemovals(target, recursive, call),
    ...lost.map((from): Effect => ({ kind: 'remove', path: from, recursive: false })),
  ];
}

function ownRemovals(target: Arg, recursive: boolean, call: Invocation): Effect[] {
  const { text, via } = target;
  const typed = call.pathOf(target);
  const isFound = via?.startsWith('find');
  if (typed === undefined) return recursive || isFound ? removalsByPrefix(target, call) : [];
  // A slash at the end reaches through a link.
  const path = !call.elsewhere && ['/', sep].includes(text.slice(-1)) ? realPath(typed) : typed;
  const stats = call.elsewhere ? undefined : statOf(path);
  const isInBulk = isFound || (via === 'star' && !recursive);
  if (isInBulk) return [{ kind: 'remove', path, recursive: recursive || !stats?.isDirectory() }];
  if (!recursive || (!via && stats?.isFile()))
    return [{ kind: 'remove', path, recursive: false, recursiveFlag: recursive }];
  return [{ kind: 'remove', path, recursive, empties: via === 'star' ? dirname(path) : undefined }];
}
