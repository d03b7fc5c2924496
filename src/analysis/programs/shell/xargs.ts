import type { Arg } from '../../../core/effect.ts';
import { wholeOf } from '../../bash/index.ts';
import { carriedBy } from '../../content.ts';
import { onceForLongList } from '../../long-lists.ts';
import { readFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { linesOf, listIn, literal, unknown } from '../../values.ts';

const VALUES =
  '-a -d -E -I -J -L -n -P -R -S -s -j --max-chars --arg-file --delimiter --max-args --max-procs --max-lines --jobs';

/** Runs a command with each item in place of `marker`. */
export function runForEach(call: Invocation, command: readonly Arg[], marker: string, items: readonly Arg[]): Output {
  const nested = { stdin: {} };
  const marked = command.filter(({ text }) => text.includes(marker));
  // Where the marker is the last word and appears nowhere else, one run with all items has the same effects.
  if (marked.length === 1 && command.at(-1)?.text === marker && !/^(?:.*sh|cp|mv)$/.test(command[0]?.text ?? '')) {
    return items.length > 0 ? call.run([...command.slice(0, -1), ...items], nested) : {};
  }
  const filled = (arg: Arg, item: Arg): Arg => {
    const [first = '', ...rest] = arg.text.split(marker);
    const typed = (text: string): Arg => ({ ...arg, text });
    return rest.length > 0 ? wholeOf([typed(first), ...rest.flatMap((text) => [item, typed(text)])]) : arg;
  };
  const run = (item: Arg): Output =>
    call.run(
      command.map((arg) => filled(arg, item)),
      nested,
    );
  return { carries: carriedBy(onceForLongList(items, call, run) ?? items.map(run)) };
}

function analyse(call: Invocation): Output {
  const { operands, value, has } = parseOptions(call.args, { values: VALUES, attached: '-i', stopAtOperand: true });
  const list = value('-a --arg-file');
  const input = list ? readFile(call, list) : call.stdin;
  const [text, { carries, via }] = [listIn(input), input];
  const inline = operands.findIndex((arg) => arg.text === ':::');
  const given = inline < 0 ? undefined : operands.splice(inline).slice(1);
  const isMarked =
    has('-i --replace') || (call.program === 'parallel' && operands.some((arg) => arg.text.includes('{}')));
  const marker = value('-I -J -i --replace')?.text ?? (isMarked ? '{}' : undefined);
  const lines = text === undefined ? undefined : linesOf(text);
  const words = marker || has('-0 -d --null --delimiter') ? lines : lines?.flatMap((line) => line.match(/\S+/g) ?? []);
  const listed = words?.map((word) => ({ ...literal(word), carries, via })) ?? input.unlisted?.();
  const items = given ?? listed ?? [{ ...unknown('$INPUT', carries), via }];
  const command = operands.length > 0 ? operands : [literal('echo')];
  return marker ? runForEach(call, command, marker, items) : call.run([...command, ...items], { stdin: {} });
}

export const xargs: Program = defineProgram('xargs gxargs parallel', analyse);
