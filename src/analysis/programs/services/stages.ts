import type { Invocation } from '../../program.ts';
import { optionValue } from './table.ts';

const STAGE =
  /(?<![a-z])(?:(?:pre|non)[- ]?prod(?:uction)?|prod(?:uction)?|staging|preview|dev(?:elopment)?|test|qa|sandbox)(?![a-z])/i;
/** Options that choose a stage. `--message "fix prod"` does not. */
const STAGE_OPTION =
  /^(?:[acegins]|.*(?:env|env-file|environment|stage|context|namespace|stack|stack-name|resource-group)|app|branch|deployment|channel|config|inventory|profile|project|target|destination)$/;

/** The stage that some texts name. Of several, production counts. */
export function stageIn(texts: readonly (string | undefined)[]): string | undefined {
  const stages = texts.flatMap((text) => STAGE.exec(text ?? '')?.[0].toLowerCase() ?? []);
  return stages.find((stage) => stage.startsWith('prod')) ?? stages[0];
}

/** The values of a command's options that may choose a stage. */
export const stageOptions = ({ args }: Invocation): (string | undefined)[] =>
  args.map((_, index) => optionValue(args.slice(index, index + 2), STAGE_OPTION));
