import type { At, Push, Site } from '../../lib/git/actions.ts';
import { HEADS, REMOTES } from '../../lib/git/names.ts';
import { type Refs, storedRefs } from '../../lib/git/refs.ts';
import { joined, type Tip } from '../../lib/git/tips.ts';
import { unique } from '../../lib/values.ts';
import { upstreamOf } from './replay-refs.ts';
import { configAt } from './site.ts';

/** Stands for the remote that `gh repo create --push` makes. */
export const NEW_REMOTE = 'the new repository';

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

/** The remotes of a group (`remotes.NAME` in git-config), or else the one that is named. */
export function remotesNamed(name: string, site: Site): string[] {
  const config = configAt(site);
  const members = config.all(`remotes.${name}`).flatMap((list) => list.match(/\S+/g) ?? []);
  return members.length > 0 && config.get(`remote.${name}.url`) === undefined ? unique(members) : [name];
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

/** Whether a remote has a name and no known branch, as before a new project's first push. */
export function seemsEmpty(remote: string, refs: Refs, site: Site): boolean {
  const isNamed = remote === NEW_REMOTE || configAt(site).get(`remote.${remote}.url`) !== undefined;
  return isNamed && branchesOn(remote, refs, site).length === 0;
}

/** The remotes from which a partial clone fetches the files of its history when it needs them. */
function promisorsAt(site: Site): string[] {
  const config = configAt(site);
  const marked = config.subsections('remote').filter((name) => config.flag(`remote.${name}.promisor`));
  return unique([...marked, ...config.all('extensions.partialClone')]);
}

/**
 * The commits that a remote has, as of the last fetch. Those that a partial clone has fetched count too: their files
 * are on a server already, and not here to be read.
 */
export function heldBy(remote: string, refs: Refs, site: Site): Tip {
  const prefixes = [remote, ...promisorsAt(site)].flatMap((name) => mirrorsOf(name, site));
  return joined(prefixes.map((prefix) => refs.reach(prefix)));
}

/** A remote's default branch. Where the clone has no record of it, those of its other remotes stand in. */
export function defaultBranchesOf(remote: string, site: Site): string[] {
  const heads = storedRefs(site.repo).filter(({ name, target }) => target && /^refs\/remotes\/.+\/HEAD$/.test(name));
  const own = heads.filter(({ name }) => mirrorsOf(remote, site).some((prefix) => name === `${prefix}HEAD`));
  return (own.length > 0 ? own : heads).map(({ name, target }) => target.slice(name.length - 'HEAD'.length));
}
