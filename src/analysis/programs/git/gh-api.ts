import type { Arg } from '../../../core/effect.ts';
import type { HostUpdate } from '../../../lib/git/actions.ts';
import { branchIn, isKnown, unknownName } from '../../../lib/git/names.ts';
import { flag, readFile, sendContent } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { literal, sliceOf } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { GitCall } from './git-call.ts';

type Update = Omit<HostUpdate, 'kind'>;

const VALUES = `-X --method -f --raw-field -F --field -H --header -q --jq -t --template -p --preview --input --hostname --cache`;
/** What follows `repos/OWNER/NAME/`. The owner and the name may come from one variable. */
const ROUTE = /(?:^|\/)repos\/(?:[^/]+\/){1,2}?((?:git|branches|pulls|contents)\/.*|merges|merge-upstream)$/;
const MERGING = /\b(?:mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch)\s*\(/;
const MOVING = /\b(?:updateRefs?|deleteRef|createCommitOnBranch)\s*\(/;

function graphqlUpdate(query: string): Update | undefined {
  if (MERGING.test(query)) return { branch: undefined, verb: 'merge into' };
  return MOVING.test(query) ? { branch: undefined, verb: 'move' } : undefined;
}

/** What a REST request that writes does to a branch. */
function restUpdate(method: string, endpoint: string, field: (name: string) => string | undefined): Update | undefined {
  const route = ROUTE.exec(endpoint)?.[1]?.replace('{branch}', unknownName('current branch')) ?? '';
  const [, moved] = /^git\/refs\/heads\/(.+)/.exec(route) ?? /^branches\/(.+)\/rename$/.exec(route) ?? [];
  if (moved) return { branch: moved, verb: method === 'DELETE' ? 'delete' : 'move' };
  if (/^pulls\/[^/]+\/merge$/.test(route)) return { branch: undefined, verb: 'merge a pull request into' };
  if (route === 'merges') return { branch: field('base'), verb: 'merge into' };
  if (route === 'merge-upstream') return { branch: field('branch'), verb: 'merge into' };
  if (route.startsWith('contents/')) return { branch: field('branch'), verb: 'commit to' };
  if (route.startsWith('git/refs/') && !isKnown(route) && !route.startsWith('git/refs/tags/'))
    return { branch: undefined, verb: 'move' };
  const created = route === 'git/refs' ? branchIn(field('ref')) : undefined;
  return created ? { branch: created, verb: 'create' } : undefined;
}

export function ghApi(call: Invocation, args: Arg[]): undefined {
  const { operands, has, value, values } = parseOptions(args, { values: VALUES });
  const fields = values('-f --raw-field -F --field');
  const attached = values('-F --field')
    .filter(({ text }) => /^[^=]*=@/.test(text))
    .map((arg) => sliceOf(arg, arg.text.indexOf('=@') + 2));
  const files = [...attached, ...values('--input')].map((file) => readFile(call, file));
  for (const content of [...fields, ...files]) sendContent(call, content, true);

  const body = (): string => [...fields, ...files].map((content) => content.text ?? '').join('\n');
  const field = (name: string): string | undefined =>
    fields
      .map(nameOf)
      .findLast((text) => text.startsWith(`${name}=`))
      ?.slice(name.length + 1) ?? new RegExp(`"${name}"\\s*:\\s*"([^"]*)"`).exec(body())?.[1];
  const method = value('-X --method')?.text.toUpperCase() ?? (fields.length > 0 || has('--input') ? 'POST' : 'GET');
  const endpoint = nameOf(operands[0] ?? literal(''))
    .replace(/\?.*/, '')
    .replace(/%2f/gi, '/');
  if (method === 'GET' || method === 'HEAD') return;
  if (method === 'DELETE' && /(^|\/)repos\/[^/]+\/[^/]+\/?$/.test(endpoint))
    return flag(call, 'destroy-data', call.args);
  const update = /(^|\/)graphql$/.test(endpoint) ? graphqlUpdate(body()) : restUpdate(method, endpoint, field);
  if (update) new GitCall(call).emit({ kind: 'host-update', ...update });
}
