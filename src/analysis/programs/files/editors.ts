import type { Arg } from '../../../core/effect.ts';
import { carriedBy } from '../../content.ts';
import { cutToNames } from '../../names-only.ts';
import { inputOf, readFile, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { joinedArgs, literal, NO_OUTPUT } from '../../values.ts';
import { type Dialect, editedBy } from './sed-script.ts';

/** A substitution that takes the value off every line of an env file, such as `s/=.*$/=hidden/`. */
const SED_DROPS_VALUES = /^s([/|#])(?:[\\()^*+]|\[[^\]]*\])*=(?:\\?\))?\.\\?[*+]\$?\1[^&]*\1[gp]*$/;
const SED_DELETES_LINES = /^\/.*\/!?d$/;

/** Programs that print only the number of lines, or the first field. */
const AWK_COUNTS = /^\s*END\s*\{\s*print\s+NR\s*\}\s*$/;
const AWK_PRINTS_FIRST = /^[^{}]*\{\s*print\s+\$1\s*(?:"[^"]*"\s*)?;?\s*\}\s*$/;

function sedHidesValues(steps: string[]): boolean {
  const first = steps.find((step) => !SED_DELETES_LINES.test(step));
  return SED_DROPS_VALUES.test(first ?? '');
}

/**
 * What a stream editor does: it prints its input in some form, or rewrites each file in place. With a `dialect`, the
 * script is known in full and is all that the editor does.
 */
export function edit(
  call: Invocation,
  script: string,
  files: readonly Arg[],
  inPlace: boolean,
  dialect?: Dialect,
): Output {
  if (!inPlace) return { carries: inputOf(call, files).carries };
  for (const file of files) {
    const path = call.pathOf(file);
    if (path && dialect) call.write(path, { draft: script }, { edit: (text) => editedBy(script, dialect, text) });
    else writeFile(call, file, { draft: script });
  }
  return NO_OUTPUT;
}

/** Any other option changes what the script means, or leaves a backup. */
const PLAIN_SED_ARGUMENT = /^(?!-)|^-[Er]?i?$|^-e$|^--(?:in-place|regexp-extended|expression=.*)$/s;

function sed(call: Invocation): Output {
  const { operands, values, has } = parseOptions(call.args, {
    values: '-e -f -l --expression --file',
    attached: '-i -I',
  });
  // BSD's -i takes its suffix as the next argument, mostly an empty one.
  const rest = operands.filter(({ text }) => text !== '' || !has('-i -I'));
  const scripts = has('-e -f --expression --file') ? values('-e --expression') : rest.splice(0, 1);
  const script = joinedArgs(scripts, '\n').text;
  const steps = script.split(/[;\n]/).map((step) => step.trim());
  const pulledIn = steps
    .flatMap((step) => /^[\d$]*r +(.+)/.exec(step)?.[1] ?? [])
    .map((file) => readFile(call, literal(file)));
  const isPlain = scripts.every(({ known }) => known) && call.args.every(({ text }) => PLAIN_SED_ARGUMENT.test(text));
  const dialect = has('-E -r --regexp-extended') ? 'extended' : 'basic';
  const output = edit(call, script, rest, has('-i -I --in-place'), isPlain ? dialect : undefined);
  if (has('-n') && script === '$=') return {};
  if (pulledIn.length > 0) return { carries: carriedBy([output, ...pulledIn]) };
  return sedHidesValues(steps) ? cutToNames(output) : output;
}

function awk(call: Invocation): Output {
  const { operands, value, has } = parseOptions(call.args, { values: '-F -v -f -i --file', stopAtOperand: true });
  const script = has('-f --file') ? '' : (operands.shift()?.text ?? '');
  const files = operands.filter(({ text }) => !/^\w+=/.test(text));
  const output = edit(call, script, files, value('-i')?.text === 'inplace');
  for (const [, command] of script.matchAll(/\bsystem\(\s*"([^"\\]*)"\s*\)/g)) call.runScript(command ?? '');
  for (const [, file] of script.matchAll(/\bprintf?\b[^;{}>]{0,200}>>?\s*"([^"]+)"/g))
    writeFile(call, literal(file ?? ''), output);
  if (AWK_COUNTS.test(script)) return {};
  return value('-F')?.text === '=' && AWK_PRINTS_FIRST.test(script) ? cutToNames(output) : output;
}

function jq(call: Invocation): Output {
  const isPair = (arg: Arg | undefined): boolean => /^--(?:arg|argjson|rawfile|slurpfile)$/.test(arg?.text ?? '');
  const args = call.args.filter((_, index) => !isPair(call.args[index - 1]) && !isPair(call.args[index - 2]));
  const slurped = call.args.filter((_, index) => /^--(?:raw|slurp)file$/.test(call.args[index - 2]?.text ?? ''));
  const { operands, has } = parseOptions(args, { values: '--indent -o -p --output-format --input-format' });
  if (/^(?:e|eval|ea|eval-all)$/.test(operands[0]?.text ?? '')) operands.shift();
  // yq takes a lone file with no filter.
  const isLoneFile = call.program === 'yq' && operands.length === 1 && /[\w/]\/|\.ya?ml$/.test(operands[0]?.text ?? '');
  const [filter = literal('.')] = isLoneFile ? [] : operands.splice(0, 1);
  const output = edit(call, filter.text, [...operands, ...slurped], has('-i --inplace --in-place'));
  if (/^\s*(?:keys|length|empty|type)\s*$/.test(filter.text)) return {};
  return /^(?:env|\$ENV)\b/.test(filter.text) ? { carries: call.secretsIn() } : output;
}

export const editors: Program[] = [
  defineProgram('sed gsed', sed),
  defineProgram('awk gawk mawk nawk', awk),
  defineProgram('jq yq gojq jaq', jq),
  defineProgram('sd', (call) => {
    const { operands, has } = parseOptions(call.args, { values: '-f -n' });
    const files = operands.slice(2);
    return edit(call, operands[1]?.text ?? '', files, files.length > 0 && !has('-p --preview'));
  }),
];
