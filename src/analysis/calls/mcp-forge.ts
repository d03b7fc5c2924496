import type { Effect } from '../../core/effect.ts';
import type { HostUpdate } from '../../lib/git/actions.ts';
import { Repositories } from '../../lib/git/repositories.ts';
import type { Place } from '../../lib/paths/place.ts';
import type { Fields } from '../../lib/values.ts';
import { hostUpdate, MERGE_REQUEST } from '../git/forge-api.ts';

// Names are compared in lower case and without separators, since servers write `branch_name` as well as `branchName`.
const plain = (name: string): string => name.replace(/[^a-z]/gi, '').toLowerCase();

const REPOSITORY = ['repo', 'repository', 'repositoryid', 'repositoryname', 'reponame', 'reposlug', 'repofullname'];
/** GitLab's name for a repository, which servers that are no forge use too. */
const PROJECT = ['projectid', 'project', 'projectpath'];
/** Gitea commits to `new_branch_name` where it is given. */
const BRANCH = ['newbranchname', 'newbranch', 'branch', 'branchname'];

const READS = /^(?:get|list|search|check|read|cancel|disable)/;
const MERGES =
  /(?:merge|accept|complete)(?:pullrequest|mergerequest|pr|mr)$|(?:pullrequests?|mergerequests?|pr|mr)(?:write)?(?:merge|accept)$|(?:enable|set)\w*automerge$/;
const COMMITS =
  /(?:push|create|update|delete|commit|put|edit)(?:multiple)?files?(?:contents?)?$|(?:create|cherrypick|revert)commit$/;

type Field = (...names: string[]) => string | undefined;

function branchUpdate(action: string, field: Field): HostUpdate | undefined {
  const verb = /(create|delete|update|rename)(?:branch|ref)$/.exec(action)?.[1];
  // The `ref` of a new branch is where it starts.
  const branch = verb === 'rename' ? field('branch', 'oldname') : (field(...BRANCH, 'name') ?? field('ref'));
  if (!verb || !branch) return undefined;
  return hostUpdate(verb, branch, verb === 'delete' || verb === 'rename' || field('force') === 'true');
}

function updateOf(action: string, field: Field): HostUpdate | undefined {
  if (READS.test(action)) return undefined;
  // Azure DevOps merges a pull request by updating it.
  const completes = field('autocomplete') === 'true' || field('status')?.toLowerCase() === 'completed';
  if (MERGES.test(action) || (completes && action.includes('updatepullrequest'))) return MERGE_REQUEST;
  if (!field(...REPOSITORY, ...PROJECT)) return undefined;
  if (/mergebranch(?:es)?$/.test(action)) return hostUpdate('merge into', field('base', 'targetbranch'));
  if (!COMMITS.test(action)) return branchUpdate(action, field);
  // With no branch named, a commit goes to the default one.
  const isCommit = field(...BRANCH, 'message', 'commitmessage') !== undefined;
  return isCommit ? hostUpdate('commit to', field(...BRANCH)) : undefined;
}

/** What an MCP tool of GitHub, GitLab, Gitea or the like does to a branch on the server. */
export function effectsOfForgeTool(tool: string, input: Fields, place: Place): Effect[] {
  const given = Object.entries(input).filter(([, value]) => value !== '' && typeof value !== 'object');
  const fields = new Map(given.map(([name, value]) => [plain(name), String(value).replace(/^(?:refs\/)?heads\//, '')]));
  const field: Field = (...names) => names.map((name) => fields.get(name)).find(Boolean);
  const name = plain(tool.replace(/^.*__/, ''));
  // Some servers have one tool for each subject, and a field that says what to do with it.
  const update = updateOf(name, field) ?? updateOf(name + plain(field('method', 'action') ?? ''), field);
  if (!update) return [];
  const repo = new Repositories(place.env).around(place.cwd);
  return [{ ...update, site: { repo, cwd: place.cwd, settings: [], certain: true, earlier: () => [] } }];
}
