import { join } from 'node:path';
import { namesIn, textIfReadable } from '../../../lib/files.ts';
import { orUndefined } from '../../../lib/values.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation } from '../../program.ts';
import { literal } from '../../values.ts';

function sensitiveOutputsIn(folder: string): string[] {
  const files = (orUndefined(() => namesIn(folder)) ?? []).filter((name) => /\.(?:tf|tofu)$/.test(name));
  const blocks = files.flatMap((name) => (textIfReadable(join(folder, name)) ?? '').split(/^(?=[a-z]+ +["{])/m));
  return blocks.flatMap((block) =>
    /^[^#\n]*\bsensitive *= *true/m.test(block) ? (/^output +"([^"]+)"/.exec(block)?.[1] ?? []) : [],
  );
}

/** Asked for a sensitive output by name, Terraform prints its bare value, which nothing then marks as one to hide. */
export function sensitiveOutput(call: Invocation): string | undefined {
  if (!/^(?:terraform|tofu)$/.test(call.program) || call.elsewhere) return undefined;
  const { operands, value } = parseOptions(call.args, { singleDash: true, values: '-chdir -state' });
  const [verb, name] = operands;
  if (verb?.text !== 'output' || !name) return undefined;
  const folder = call.pathOf(value('-chdir') ?? literal('.'));
  return folder && sensitiveOutputsIn(folder).includes(name.text) ? `${call.program} output ${name.text}` : undefined;
}
