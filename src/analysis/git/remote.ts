import type { At, Push, Site } from '../../lib/git/actions.ts';
import { HEADS, REMOTES } from '../../lib/git/names.ts';
import { type Refs, storedRefs } from '../../lib/git/refs.ts';
import { joined, type Tip } from '../../lib/git/tips.ts';
import { unique } from '../../lib/values.ts';
import { upstreamOf } from './replay-refs.ts';
import { configAt } from './site.ts';

/** The remote that a branch fetches from. */
export function fetchRemoteOf(branch: string, refs: Refs, site: Site): string {
  const names = unique(configAt(site).subsections('remote'));
  return upstreamOf(branch, refs, site)?.remote ?? (names.length === 1 ? names[0] : undefined) ?? 'origin';
}

/** The name, URL or path that a push goes to. */
export function pushRemoteOf({ remote, site }: At<Push>, branch: string, refs: Refs): string {
  const config = configAt(site);
  const chosen = remote ?? config.get(`branch.${branch}.pushRemote`) ?? config.get('remote.pushDefault');
  return chosen ?? fetchRemoteOf(branch, refs, site);
}

/** The folders of `refs/remotes/` that mirror a remote: its own, and those of remotes with the same URL. */
function mirrorsOf(remote: string, site: Site): string[] {
  const config = configAt(site);
  const urlOf = (name: string): string => (config.get(`remote.${name}.url`) ?? name).replace(/(\.git)?\/?$/, '');
  const alike = config.subsections('remote').filter((name) => urlOf(name) === urlOf(remote));
  return unique([remote, ...alike]).map((name) => `${REMOTES}${name}/`);
}

/** The full names of a remote's branches, as of the last fetch. */
export function branchesOn(remote: string, refs: Refs, site: Site): string[] {
  const under = (prefix: string): string[] => refs.namesUnder(prefix).map((name) => HEADS + name.slice(prefix.length));
  return unique(mirrorsOf(remote, site).flatMap(under));
}

/** The commits that a remote has, as of the last fetch. */
export function heldBy(remote: string, refs: Refs, site: Site): Tip {
  return joined(mirrorsOf(remote, site).map((prefix) => refs.reach(prefix)));
}

/** A remote's default branch. Where the clone has no record of it, those of its other remotes stand in. */
export function defaultBranchesOf(remote: string, site: Site): string[] {
  const heads = storedRefs(site.repo).filter(({ name, target }) => target && /^refs\/remotes\/.+\/HEAD$/.test(name));
  const own = heads.filter(({ name }) => mirrorsOf(remote, site).some((prefix) => name === `${prefix}HEAD`));
  return (own.length > 0 ? own : heads).map(({ name, target }) => target.slice(name.length - 'HEAD'.length));
}
