import type { For, Select, SyntaxNode, While } from 'unbash';
import type { Arg, Effect } from '../../core/effect.ts';
import { LIMITS } from '../limits.ts';
import { onceForLongList } from '../long-lists.ts';
import type { Output } from '../program.ts';
import { amended, joinedOutputs, linesOf, listIn, literal, unknown } from '../values.ts';
import type { Shell } from './analysis.ts';
import { Branches, conditionally } from './branches.ts';
import { expandWord } from './expand.ts';

/** One iteration of a loop. `isGuess`: it stands for any number of them, perhaps none. */
function iterate(shell: Shell, isGuess: boolean, work: () => Output): Output {
  const { analysis, scope } = shell;
  const [jumps, keepOldValues] = [analysis.jumps, scope.checkpoint()];
  const output = conditionally(shell, { certain: false, inLoop: scope.flow.inLoop || isGuess }, work);
  if (isGuess || analysis.jumps > jumps) keepOldValues();
  return output;
}

function sampled(items: readonly Arg[], shell: Shell, body: (item: Arg) => Output): Output[] | undefined {
  const { analysis, scope } = shell;
  const recorder = {
    earlier: analysis.allEffects,
    emit: (effect: Effect) => analysis.emit(effect, scope),
    pathOf: (arg: Arg) => analysis.pathOf(arg, scope),
  };
  return onceForLongList(items, recorder, (item) => iterate(shell, true, () => body(item)));
}

const outputOfLoop = (outputs: readonly Output[]): Output => amended(joinedOutputs(outputs), { succeeds: undefined });

/** How many commands make an iteration too costly to repeat for each value, once a script has run long. */
const COSTLY_BODY = 100;

export function walkFor({ name, wordlist, body }: For | Select, shell: Shell, stdin: Output): Output {
  const { analysis, scope } = shell;
  const list = wordlist?.flatMap((word) => expandWord(word, shell)) ?? scope.positional ?? [unknown('$@')];
  // The loop may pick among the files, so `*` no longer means all of them.
  const all = list.map((value): Arg => (value.via === 'star' ? { ...value, via: 'glob' } : value));
  const once = sampled(all, shell, (item) => {
    scope.set(name.value, { values: [item] });
    return analysis.steps.walk(body, shell, stdin);
  });
  if (once) return outputOfLoop(once);
  const outputs: Output[] = [];
  let multiplies = scope.flow.inLoop || all.some(({ known }) => !known);
  for (let next = 0; next < all.length; ) {
    const before = analysis.commands;
    // Nested loops multiply the work, so the remaining values share one iteration, as after a branch.
    const together = multiplies && before > LIMITS.exactCommands && analysis.isInScript();
    const values = all.slice(next, together ? undefined : next + 1);
    next += values.length;
    scope.set(name.value, { values });
    outputs.push(iterate(shell, values.length > 1 || !values[0]?.known, () => analysis.steps.walk(body, shell, stdin)));
    multiplies ||= analysis.commands - before > COSTLY_BODY;
  }
  return outputOfLoop(outputs);
}

/** A loop whose iterations cannot be counted is walked once. */
export function walkRepeatedly(nodes: readonly SyntaxNode[], shell: Shell, stdin: Output): Output {
  const loop = new Branches(shell);
  loop.walk(nodes, stdin, { inLoop: true });
  return loop.close();
}

/** Whether a loop goes on, if its condition is one test whose result is known. */
function goesOn({ kind, clause }: While, shell: Shell): boolean | undefined {
  const [only, other] = clause.commands;
  const test = only?.command;
  const isTest =
    test?.type === 'TestCommand' ||
    test?.type === 'ArithmeticCommand' ||
    (test?.type === 'Command' && /^(?:\[|test|getopts)$/.test(test.name?.value ?? ''));
  if (!isTest || other || shell.scope.flow.inLoop) return undefined;
  const { succeeds } = shell.analysis.steps.walk(clause, shell, {});
  return succeeds === undefined ? undefined : succeeds === (kind === 'while');
}

/** Follows a loop exactly for as long as each iteration uses up arguments. Returns whether that was all of it. */
function walkArguments(loop: While, shell: Shell, stdin: Output, outputs: Output[]): boolean {
  const { analysis, scope } = shell;
  while (!scope.hasExited) {
    const isNext = goesOn(loop, shell);
    const left = scope.positional?.length;
    if (!isNext || !left || left > LIMITS.exactItems) return isNext === false;
    const [jumps, iteration] = [analysis.jumps, scope.subshell({ certain: false })];
    outputs.push(analysis.steps.walk(loop.body, { analysis, scope: iteration }, stdin));
    // A variable's other values arrive as further arguments, so the script's refusal of one proves nothing.
    const progresses = iteration.hasExited ? outputs.length === 1 : (iteration.positional?.length ?? left) < left;
    // What follows a `break` or `continue` has been walked too, so the iteration's changes cannot be trusted.
    if (!progresses || analysis.jumps > jumps) return false;
    scope.merge([iteration], true);
  }
  return true;
}

export function walkWhile(loop: While, shell: Shell, stdin: Output): Output {
  const outputs: Output[] = [];
  if (!walkArguments(loop, shell, stdin, outputs)) outputs.push(walkUncounted(loop, shell, stdin));
  return outputOfLoop(outputs);
}

function walkUncounted(loop: While, shell: Shell, stdin: Output): Output {
  const { clause, body } = loop;
  const test = clause.commands[0]?.command;
  const first = test?.type === 'AndOr' ? test.commands[0] : test;
  if (first?.type !== 'Command' || first.name?.value !== 'read') return walkRepeatedly([clause, body], shell, stdin);
  // `while read` takes all of the input, line by line.
  const { walk } = shell.analysis.steps;
  const { carries, via } = stdin;
  const text = listIn(stdin);
  const lines = text === undefined ? [unknown('$line')] : linesOf(text).map(literal);
  const walkLine = (line: Arg): Output => {
    const { flow } = shell.scope;
    // This line is the one that is read, although it may stand for many.
    shell.scope.flow = { ...flow, inLoop: flow.inLoop && !line.predicted };
    walk(clause, shell, { text: line.known ? line.text : undefined, carries, via });
    shell.scope.flow = flow;
    return walk(body, shell, {});
  };
  const each = (): Output[] => lines.map((line) => iterate(shell, !line.known, () => walkLine(line)));
  return outputOfLoop(sampled(lines, shell, walkLine) ?? each());
}
