import { Minimatch } from 'minimatch';
import { lazy } from '../support/lazy.ts';

export const WILDCARD = /[*?[]/;

/** Matches as git's wildcards do. Unless `bySegment`, a slash is a character like any other. */
export function wildcard(pattern: string, bySegment = false): (name: string) => boolean {
  if (!WILDCARD.test(pattern)) return (name) => name === pattern;
  const flat = (text: string): string => (bySegment ? text : text.replaceAll('/', '\0'));
  const options = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };
  const glob = lazy(() => new Minimatch(flat(pattern), options));
  return (name) => glob().match(flat(name));
}
