import { join } from 'node:path';
import type { Hazard } from '../../../core/effect.ts';
import { namesIn, textIfReadable } from '../../../lib/files.ts';
import { checkoutOf } from '../../../lib/git/checkout.ts';
import { stageIn } from './stages.ts';
import { partsOf } from './verbs.ts';

/** Workflows that may be pointed at production and change nothing there. */
const ONLY_LOOKS = /\b(?:ci|tests?|e2e|smoke|checks?|lint|scan|audit|plan|diff|build|backup|health|monitor|verify)\b/;
const DEPLOYS = /\b(?:deploy(?:ment)?|release|promote|rollout|ship|cd)\b/;
const STAGE_INPUT = /^(?:inputs\W+)?\w*(?:env|environment|stage|target|tier)\W+(.*)/i;
const DRY_RUN_INPUT = /dry[-_]?run\W+(?:true|1|yes)/i;

/** The one environment that a workflow's jobs name. It is given by its file or by its `name`. */
function environmentOf(workflow: string, cwd: string): string | undefined {
  const folder = join(checkoutOf(cwd)?.root ?? cwd, '.github/workflows');
  for (const file of namesIn(folder)) {
    const text = textIfReadable(join(folder, file)) ?? '';
    if (file !== workflow && /^name: *["']?([^"'\r\n]*)/m.exec(text)?.[1] !== workflow) continue;
    const named = new Set(text.match(/(?<=^ +environment:\s+(?:name: *)?["']?)[\w-]+(?=["']?\s*$)/gm));
    return named.size === 1 ? [...named][0] : undefined;
  }
  return undefined;
}

/** The deploy that starting a workflow or a pipeline makes. `inputs` are `name=value`. */
export function deployByWorkflow(workflow: string, inputs: readonly string[], cwd: string): Hazard[] {
  const words = partsOf(workflow.replace(/\.ya?ml$/, '')).join(' ');
  if ((ONLY_LOOKS.test(words) && !DEPLOYS.test(words)) || inputs.some((input) => DRY_RUN_INPUT.test(input))) return [];
  const chosen = inputs.map((input) => STAGE_INPUT.exec(input)?.[1]);
  const target = stageIn(chosen) ?? stageIn([words]) ?? stageIn([environmentOf(workflow, cwd)]);
  return target ? [{ kind: 'hazard', hazard: 'deploy', detail: `the workflow ${workflow}`, target }] : [];
}
