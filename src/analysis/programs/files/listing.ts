import { entriesOf } from '../../../lib/folders.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { deferred, literal, printedLines, textsOf } from '../../values.ts';

function ls(call: Invocation): Output {
  const { operands, options, has } = parseOptions(call.args);
  if (call.elsewhere || options.some(({ name }) => !/^-[1aAdtr]$/.test(name))) return {};
  const targets = operands.length > 0 ? operands : [literal('.')];
  const listed = (): string | undefined => {
    const paths = targets.flatMap((target) => call.pathOf(target) ?? []);
    if (paths.length < targets.length) return undefined;
    if (has('-d') || !paths.some(isFolder)) return printedLines(textsOf(targets));
    const names = paths.flatMap(entriesOf).map(({ name }) => name);
    return printedLines(names.filter((name) => has('-a -A') || !name.startsWith('.')));
  };
  return deferred(listed, { via: 'glob' });
}

/** `fd` is read as the `find` that does the same. It skips ignored files, so the `find` may match more. */
function fd(call: Invocation): Output {
  const exec = call.args.findIndex(({ text }) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(text));
  const { operands, values, has } = parseOptions(exec < 0 ? call.args : call.args.slice(0, exec), {
    values: '-e -t -d -E -S --extension --type --max-depth --exclude --size --changed-within --changed-before',
  });
  const [pattern, ...starts] = operands;
  const regex = pattern?.text
    .replace(/^\^?/, (start) => (start ? '.*/' : '.*'))
    .replace(/\$?$/, (end) => (end ? '' : '[^/]*'));
  const tests = [
    ...(has('-H -u --hidden') ? [] : ['-name', '.?*', '-prune', '-o']),
    ...(pattern ? (has('-g --glob') ? ['-name', pattern.text] : ['-iregex', regex ?? '']) : []),
    ...textsOf(values('-t --type')).flatMap((type) => ['-type', type.charAt(0)]),
    ...textsOf(values('-e --extension').slice(0, 1)).flatMap((extension) => ['-name', `*.${extension}`]),
  ];
  const command = call.args.slice(exec + 1);
  const marker = command.some(({ text }) => text.includes('{}')) ? [] : [literal('{}')];
  const action = exec < 0 ? [literal('-print')] : [literal('-exec'), ...command, ...marker, literal(';')];
  return call.run([literal('find'), ...starts, ...['-mindepth', '1', ...tests].map(literal), ...action]);
}

export const listers: Program[] = [defineProgram('ls', ls), defineProgram('fd fdfind', fd)];
