import type { For, Select, SyntaxNode, While } from 'unbash';
import type { Arg, Effect } from '../../core/effect.ts';
import { LIMITS } from '../limits.ts';
import { onceForLongList } from '../long-lists.ts';
import type { Output } from '../program.ts';
import { amended, joinedOutputs, linesOf, listIn, literal, NO_OUTPUT, unknown } from '../values.ts';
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

/** Whether a loop over the arguments, `while [ $# -gt 0 ]`, has none to go through. */
function hasNoIterations({ kind, clause }: While, shell: Shell): boolean {
  const [only, other] = clause.commands;
  if (kind !== 'while' || other || shell.scope.flow.inLoop || only?.command.type !== 'Command') return false;
  const countsArguments = only.command.args.some((arg) => arg.type === 'Word' && /^"?\$#"?$/.test(arg.text));
  return countsArguments && shell.analysis.steps.walk(clause, shell, {}).succeeds === false;
}

export function walkWhile(loop: While, shell: Shell, stdin: Output): Output {
  if (hasNoIterations(loop, shell)) return NO_OUTPUT;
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
