import type { Dirent } from 'node:fs';
import { minimatch } from 'minimatch';
import { entriesOf } from '../lib/folders.ts';
import { LimitError } from '../lib/limits.ts';
import { entryAt } from '../lib/paths/links.ts';
import { absolutePath } from '../lib/paths/paths.ts';
import { wildcard } from '../lib/patterns.ts';
import { LIMITS } from './limits.ts';

export const escapeGlob = (text: string): string => text.replace(/[\\*?[\]()]/g, '\\$&');

export const hasWildcard = (pattern: string): boolean => /[*?]|\[.*\]|[+@!]\(/.test(pattern.replace(/\\./gs, ''));

function matcherOf(segment: string): (name: string) => boolean {
  if (/[?*+@!]\(|\[\[:/.test(segment)) return minimatch.filter(segment, { nonegate: true, nobrace: true });
  const pattern = wildcard(segment);
  return (name) => pattern.test(name) && (segment.startsWith('.') || !name.startsWith('.'));
}

/** The paths that a pattern matches, spelled as the shell would spell them. `**` reaches down, as it does in zsh. */
export function expandGlob(pattern: string, cwd: string): string[] {
  let seen = 0;
  const list = (start: string): Dirent[] => {
    const entries = entriesOf(absolutePath(start, cwd));
    seen += entries.length;
    if (seen > LIMITS.entries) throw new LimitError(`the glob ${pattern}`, `${LIMITS.entries} files`);
    return entries;
  };
  const foldersFrom = (start: string): string[] => [
    start,
    ...list(start)
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .flatMap(({ name }) => foldersFrom(`${start}${name}/`)),
  ];
  const paths = pattern.split('/').reduce(
    (starts, segment, index, segments) => {
      const end = index < segments.length - 1 ? '/' : '';
      if (!hasWildcard(segment)) return starts.map((start) => start + segment.replace(/\\(.)/gs, '$1') + end);
      if (segment === '**' && end) return starts.flatMap(foldersFrom);
      const matches = matcherOf(segment);
      return starts.flatMap((start) => list(start).flatMap(({ name }) => (matches(name) ? start + name + end : [])));
    },
    [''],
  );
  const wasListed = hasWildcard(pattern.slice(pattern.lastIndexOf('/') + 1));
  const isThere = (path: string): boolean =>
    entryAt(absolutePath(path, cwd) + (path.endsWith('/') ? '/' : '')) !== undefined;
  return (wasListed ? paths : paths.filter(isThere)).sort();
}
