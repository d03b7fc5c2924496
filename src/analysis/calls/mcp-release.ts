import type { Hazard } from '../../core/effect.ts';
import type { Fields } from '../../lib/values.ts';
import { partsOf } from '../programs/services/verbs.ts';

const DEPLOYS = /^(?:(?:re)?deploy|promote)\b|\bdeploy$|\b(?:create|trigger) deploy(?:ment)?$/;
const SETS_UP_REPOSITORY = /\b(?:create|update|edit) (?:repo|repository|gist)$/;

/** What an MCP tool deploys or makes public, where its input says so. */
export function releaseOf(tool: string, input: Fields): Hazard[] {
  const detail = tool.replace(/^.*__/, '');
  const action = partsOf(detail).join(' ');
  if (input.dryRun === true || input.dry_run === true) return [];
  if (SETS_UP_REPOSITORY.test(action)) {
    const isPublic = input.private === false || input.public === true || input.visibility === 'public';
    return isPublic ? [{ kind: 'hazard', hazard: 'publish', detail }] : [];
  }
  if (!DEPLOYS.test(action) || /^(?:get|list|cancel)\b/.test(action)) return [];
  const isLive = input.prod === true || input.production === true;
  const stage = isLive ? 'production' : (input.target ?? input.environment ?? input.env ?? input.stage);
  return typeof stage === 'string' ? [{ kind: 'hazard', hazard: 'deploy', detail, target: stage.toLowerCase() }] : [];
}
