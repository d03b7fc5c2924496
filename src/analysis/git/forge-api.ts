import type { HostUpdate } from '../../lib/git/actions.ts';
import { branchIn, isKnown, unknownName } from '../../lib/git/names.ts';

/** A request to the API of GitHub, GitLab, Gitea or Bitbucket. */
export interface ForgeRequest {
  method: string;
  /** A URL or a path. */
  endpoint: string;
  /** The fields as `name=value`, and whole bodies. */
  parts: readonly string[];
}

type Field = (name: string) => string | undefined;

export function hostUpdate(verb: string, branch?: string, rewrites = verb === 'delete'): HostUpdate {
  return { kind: 'host-update', branch, verb, rewrites };
}

export const MERGE_REQUEST = hostUpdate('merge a pull request into');

/** What follows `repos/OWNER/NAME/` or `projects/ID/`. The owner and the name may come from one variable. */
const ROUTE =
  /(?:^|\/)(?:repos|repositories|projects)\/(?:[^/]+\/){1,4}?((?:git|branches|pulls|pullrequests|merge_requests|repository)\/.*|contents(?:\/.*)?|merges|merge-upstream)$/;
const MERGING =
  /\b(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch|mergeRequestAccept)\s*\(/;
const MOVING = /\b(?:updateRefs?|deleteRef|createCommitOnBranch|commitCreate)\s*\(/;

function graphqlUpdate(query: string): HostUpdate | undefined {
  if (MERGING.test(query)) return hostUpdate('merge into');
  return MOVING.test(query) ? hostUpdate('move', undefined, /\bdeleteRef\b|\bforce:\s*true/.test(query)) : undefined;
}

/** A request that names a ref in its route, or makes one. */
function refUpdate(method: string, route: string, field: Field): HostUpdate | undefined {
  const [, moved] = /^git\/refs\/heads\/(.+)/.exec(route) ?? /^branches\/(.+)\/rename$/.exec(route) ?? [];
  const [, named = moved] = /^(?:repository\/)?branches\/(?!.*\/protection\b)(.+)/.exec(route) ?? [];
  if (named && method === 'DELETE') return hostUpdate('delete', named);
  if (moved) return hostUpdate('move', moved, field('force') === 'true' || route.endsWith('/rename'));
  if (route.startsWith('git/refs/') && !isKnown(route) && !route.startsWith('git/refs/tags/'))
    return hostUpdate('move');
  const created = route === 'git/refs' ? branchIn(field('ref')) : undefined;
  return created ? hostUpdate('create', created) : undefined;
}

function restUpdate(method: string, route: string, field: Field): HostUpdate | undefined {
  if (/^(?:pulls|pullrequests|merge_requests)\/[^/]+\/merge$/.test(route))
    return method === 'DELETE' ? undefined : MERGE_REQUEST;
  if (route === 'merges') return hostUpdate('merge into', field('base'));
  if (route === 'merge-upstream') return hostUpdate('merge into', field('branch'));
  if (/^contents|^repository\/(?:files\/|commits(?:\/[^/]+\/(?:cherry_pick|revert))?$)/.test(route))
    return hostUpdate('commit to', field('new_branch') ?? field('branch'), field('force') === 'true');
  return refUpdate(method, route, field);
}

/** What a request does to a branch. */
export function updateByRequest({ method, endpoint, parts }: ForgeRequest): HostUpdate | undefined {
  if (method === 'GET' || method === 'HEAD') return undefined;
  const [path = '', query = ''] = endpoint.replace(/%2f/gi, '/').split('?');
  const body = [query, ...parts].join('\n');
  if (/(?:^|\/)graphql$/.test(path)) return graphqlUpdate(body);
  const field: Field = (name) =>
    [...body.matchAll(new RegExp(`(?:^|&)${name}=([^&\n]*)|"${name}"\\s*:\\s*"?([^",}\\s]*)`, 'gm'))]
      .map(([, plain, json]) => plain ?? json)
      .at(-1);
  const route = ROUTE.exec(path)?.[1]?.replace(/\{branch\}|:branch\b/, unknownName('current branch'));
  return route ? restUpdate(method, route, field) : undefined;
}
