/**
 * In the name of a branch, remote or revision, a part that could not be worked out stands between `‹` and `›`. So it
 * holds nothing that git would read as syntax, and the same variable still gives the same name.
 */
export function unknownName(typed: string): string {
  return `‹${typed.replace(/\W+/g, ' ').trim()}›`;
}

export function isKnown(name: string): boolean {
  return !name.includes('‹');
}

/** What is certain of a name that is not wholly known: how it starts and how it ends. */
export function knownEnds(name: string): [start: string, end: string] {
  return [name.slice(0, name.indexOf('‹')), name.slice(name.lastIndexOf('›') + 1)];
}

export const HEADS = 'refs/heads/';
export const TAGS = 'refs/tags/';
export const REMOTES = 'refs/remotes/';

/** The branch that a full ref names, if it names one. */
export function branchIn(ref: string | undefined): string | undefined {
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined;
}

/** The refs that a short name may stand for, in git's order (see gitrevisions). */
export function fullNames(name: string): string[] {
  return [name, `refs/${name}`, TAGS + name, HEADS + name, REMOTES + name, `${REMOTES}${name}/HEAD`];
}
