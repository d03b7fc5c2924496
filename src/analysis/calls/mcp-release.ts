import type { Hazard } from '../../core/effect.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { partsOf } from '../programs/services/verbs.ts';
import { deployByWorkflow } from '../programs/services/workflows.ts';

const DEPLOYS = /^(?:(?:re)?deploy|promote)\b|\bdeploy$|\b(?:create|trigger) deploy(?:ment)?$/;
const STARTS_WORKFLOW = /\b(?:run|trigger|dispatch) workflow\b|\bworkflow dispatch\b/;
const PROTECTS =
  /^(?:create|update|set|edit|delete|remove) .*(?:branch protection|protected branch|ruleset)|^(?:un)?protect branch/;
const SETS_UP_REPOSITORY = /\b(?:create|update|edit) (?:repo|repository|gist)$/;

function workflowOf(input: Fields, cwd: string): Hazard[] {
  const inputs = Object.entries(isFields(input.inputs) ? input.inputs : {}).map((entry) => entry.join('='));
  return deployByWorkflow(String(input.workflow_id ?? input.workflowId ?? input.workflow ?? ''), inputs, cwd);
}

/** What an MCP tool deploys or makes public, where its input says so. */
export function releaseOf(tool: string, input: Fields, cwd: string): Hazard[] {
  const detail = tool.replace(/^.*__/, '');
  const action = partsOf(detail).join(' ');
  if (input.dryRun === true || input.dry_run === true) return [];
  if (PROTECTS.test(action)) return [{ kind: 'hazard', hazard: 'change-protection', detail }];
  if (STARTS_WORKFLOW.test(`${action} ${partsOf(String(input.method)).join(' ')}`)) return workflowOf(input, cwd);
  if (SETS_UP_REPOSITORY.test(action)) {
    const isPublic = input.private === false || input.public === true || input.visibility === 'public';
    return isPublic ? [{ kind: 'hazard', hazard: 'publish', detail }] : [];
  }
  if (!DEPLOYS.test(action) || /^(?:get|list|cancel)\b/.test(action)) return [];
  const isLive = input.prod === true || input.production === true;
  const stage = isLive ? 'production' : (input.target ?? input.environment ?? input.env ?? input.stage);
  return typeof stage === 'string' ? [{ kind: 'hazard', hazard: 'deploy', detail, target: stage.toLowerCase() }] : [];
}
