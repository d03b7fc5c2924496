import { type ForgeRequest, updateByRequest } from '../../git/forge-api.ts';
import type { Invocation } from '../../program.ts';
import { stageIn } from '../services/stages.ts';
import { deployByWorkflow } from '../services/workflows.ts';
import { GitCall } from './git-call.ts';

/** Where GitHub, GitLab, Gitea and Bitbucket keep the rules that protect branches. */
const PROTECTION =
  /\/(?:branches\/.+\/(?:protection|(?:un)?protect)|rulesets|protected_branches|branch_protections|branch-restrictions)(?=[/?]|$)/;
const PROTECTION_MUTATION = /\b(?:create|update|delete)(?:BranchProtectionRule|RepositoryRuleset)(?=\s*\()/;

/** Notes what a request to a forge's API does to a branch, to its protection or to production. */
export function noteForgeRequest(call: Invocation, request: ForgeRequest): void {
  const { method, endpoint, parts } = request;
  if (method === 'GET' || method === 'HEAD') return;
  const update = updateByRequest(request);
  if (update) new GitCall(call).emit(update);
  const protection = /graphql$/.test(endpoint) ? PROTECTION_MUTATION.exec(parts.join('\n')) : PROTECTION.exec(endpoint);
  const route = endpoint.replace(/^\w+:\/\/[^/]*|\?.*/gs, '');
  if (protection && method !== 'DELETE')
    call.emit({ kind: 'hazard', hazard: 'change-protection', detail: `${method} ${route}` });
  const inputs = parts.flatMap((part) => part.split(/[{,&]\s*"?/));
  const workflow = /\/actions\/workflows\/([^/]+)\/dispatches$/.exec(route)?.[1];
  for (const deploy of workflow ? deployByWorkflow(workflow, inputs, call.cwd ?? call.place.cwd) : [])
    call.emit(deploy);
  if (!/repos\/[^/]+\/[^/]+\/deployments$/.test(route)) return;
  // GitHub deploys to production unless it is told otherwise.
  const environment = inputs.find((input) => input.startsWith('environment'));
  call.emit({
    kind: 'hazard',
    hazard: 'deploy',
    detail: `${method} ${route}`,
    target: stageIn([environment ?? 'production']),
  });
}
