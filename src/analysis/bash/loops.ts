import type { For, Select, SyntaxNode, While } from 'unbash';
import type { Output } from '../program.ts';
import { amended, joinedOutputs, linesOf, listIn, NO_OUTPUT, unknown } from '../values.ts';
import type { Shell } from './analysis.ts';
import { Branches, conditionally } from './branches.ts';
import { expandWord } from './expand.ts';

/** One turn of a loop. `isGuess`: it stands for any number of turns, perhaps none. */
function turn(shell: Shell, isGuess: boolean, work: () => Output): Output {
  const { analysis, scope } = shell;
  const [jumps, cutShort] = [analysis.jumps, scope.checkpoint()];
  const output = conditionally(shell, { certain: false, repeats: scope.now.repeats || isGuess }, work);
  if (isGuess || analysis.jumps > jumps) cutShort();
  return output;
}

export function walkFor({ name, wordlist, body }: For | Select, shell: Shell, stdin: Output): Output {
  const { analysis, scope } = shell;
  const values = wordlist?.flatMap((word) => expandWord(word, shell)) ?? scope.positional ?? [unknown('$@')];
  const turns = values.map((value) => {
    // The loop may pick among the files, so `*` no longer means all of them.
    scope.set(name.value, { values: [value.via === 'star' ? { ...value, via: 'glob' } : value] });
    return turn(shell, !value.known, () => analysis.steps.walk(body, shell, stdin));
  });
  return amended(joinedOutputs(turns), { succeeds: undefined });
}

/** A loop whose turns cannot be counted is walked once. */
export function walkRepeatedly(nodes: readonly SyntaxNode[], shell: Shell, stdin: Output): Output {
  const loop = new Branches(shell);
  loop.walk(nodes, stdin, { repeats: true });
  return loop.close();
}

/** Whether a loop over the arguments, `while [ $# -gt 0 ]`, has none to go through. */
function hasNoTurn({ kind, clause }: While, shell: Shell): boolean {
  const [only, other] = clause.commands;
  if (kind !== 'while' || other || shell.scope.now.repeats || only?.command.type !== 'Command') return false;
  const countsArguments = only.command.args.some((arg) => arg.type === 'Word' && /^"?\$#"?$/.test(arg.text));
  return countsArguments && shell.analysis.steps.walk(clause, shell, {}).succeeds === false;
}

export function walkWhile(loop: While, shell: Shell, stdin: Output): Output {
  if (hasNoTurn(loop, shell)) return NO_OUTPUT;
  const { clause, body } = loop;
  const test = clause.commands[0]?.command;
  const first = test?.type === 'AndOr' ? test.commands[0] : test;
  if (first?.type !== 'Command' || first.name?.value !== 'read') return walkRepeatedly([clause, body], shell, stdin);
  // `while read` takes all of the input, line by line.
  const { walk } = shell.analysis.steps;
  const { carries, via } = stdin;
  const text = listIn(stdin);
  const turns = (text === undefined ? [undefined] : linesOf(text)).map((line) =>
    turn(shell, !line, () => {
      walk(clause, shell, { text: line, carries, via });
      return walk(body, shell, {});
    }),
  );
  return amended(joinedOutputs(turns), { succeeds: undefined });
}
