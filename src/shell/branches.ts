import type { AndOr, Case, For, If, Select, SyntaxNode, While } from 'unbash';
import { carriedBy } from '../effects/content.ts';
import { wildcard } from '../support/patterns.ts';
import type { Shell } from './analysis.ts';
import { negated } from './conditions.ts';
import { expandValue, expandWord, piecesOf } from './expand.ts';
import { patternOf, wholeOf } from './fields.ts';
import type { Output } from './program.ts';
import type { Circumstances, Scope } from './scope.ts';
import { amended, joinedOutputs, linesOf, listIn, SILENCE, unknown } from './values.ts';

/** Walks branches of which at most one runs, and then lets the shell take over what any of them did. */
class Branches {
  private readonly scopes: Scope[] = [];
  private readonly outputs: Output[] = [];

  constructor(private readonly shell: Shell) {}

  walk(nodes: readonly SyntaxNode[], stdin: Output, changes: Partial<Circumstances> = {}): void {
    const { analysis, scope } = this.shell;
    const branch = scope.subshell({ certain: false, ...changes });
    this.scopes.push(branch);
    for (const node of nodes) this.outputs.push(analysis.steps.walk(node, { analysis, scope: branch }, stdin));
  }

  isEmpty(): boolean {
    return this.scopes.length === 0;
  }

  close(exhaustive = false): Output {
    this.shell.scope.merge(this.scopes, exhaustive);
    return this.outputs.length > 0 ? { carries: carriedBy(this.outputs) } : SILENCE;
  }
}

const settled = ({ succeeds }: Output, { scope }: Shell): boolean | undefined =>
  scope.now.repeats ? undefined : succeeds;

const unlikelyAfter = (condition: Output, { scope }: Shell): boolean =>
  scope.now.unlikely || condition.likelySucceeds === false;

/** Runs `work` in the same shell, where it may be skipped: an `exit` in it does not end what follows. */
function perhaps<T>({ scope }: Shell, changes: Partial<Circumstances>, work: () => T): T {
  const { now, hasExited } = scope;
  scope.now = { ...now, ...changes };
  const result = work();
  Object.assign(scope, { now, hasExited });
  return result;
}

export function walkAndOr({ commands, operators }: AndOr, shell: Shell, stdin: Output): Output {
  const outputs: Output[] = [];
  let last: Output = {};
  commands.forEach((command, index) => {
    const isFallback = operators[index - 1] === '||';
    const condition = isFallback ? negated(last) : last;
    if (settled(condition, shell) === false) return;
    const unlikely = unlikelyAfter(condition, shell);
    if (isFallback && settled(condition, shell) === undefined) {
      const fallback = new Branches(shell);
      fallback.walk([command], stdin, { unlikely });
      outputs.push(fallback.close());
      last = {};
      return;
    }
    const isReached = index === 0 || settled(condition, shell);
    const walk = (): Output => shell.analysis.steps.walk(command, shell, stdin);
    const output = isReached ? walk() : perhaps(shell, { unlikely }, walk);
    outputs.push(output);
    last = isReached ? output : { likelySucceeds: unlikely ? false : undefined };
  });
  return amended(joinedOutputs(outputs), { succeeds: last.succeeds, likelySucceeds: last.likelySucceeds });
}

export function walkIf(node: If, shell: Shell, stdin: Output): Output {
  const branches = new Branches(shell);
  const clauses: Output[] = [];
  let { unlikely } = shell.scope.now;
  let last = node.else;
  for (const { clause, then } of [node, ...node.elif]) {
    const condition = shell.analysis.steps.walk(clause, shell, stdin);
    clauses.push(condition);
    if (settled(condition, shell)) {
      last = then;
      break;
    }
    if (settled(condition, shell) === false) continue;
    branches.walk([then], stdin, { unlikely: unlikely || unlikelyAfter(condition, shell) });
    unlikely ||= condition.likelySucceeds === true;
  }
  if (last) branches.walk([last], stdin, { unlikely, certain: shell.scope.now.certain && branches.isEmpty() });
  return joinedOutputs([...clauses, branches.close(last !== undefined)]);
}

export function walkCase({ word, items }: Case, shell: Shell, stdin: Output): Output {
  const subjects = expandValue(word, shell);
  const subject =
    subjects.length === 1 && subjects[0]?.known && !subjects[0].predicted && !shell.scope.now.repeats
      ? subjects[0].text
      : undefined;
  const fallsThrough = items.some(({ terminator }) => terminator && terminator !== ';;');
  const branches = new Branches(shell);
  for (const { pattern, body } of items) {
    const patterns = pattern.map((each) => piecesOf(each, shell));
    const isPlain = patterns.every((pieces) => wholeOf(pieces).known && !/\(|\[:/.test(patternOf(pieces)));
    const isSettled = subject !== undefined && isPlain && !fallsThrough;
    if (isSettled && !patterns.some((pieces) => wildcard(patternOf(pieces)).test(subject))) continue;
    branches.walk([body], stdin);
    if (isSettled) return branches.close(true);
  }
  return branches.close();
}

export function walkFor({ name, wordlist, body }: For | Select, shell: Shell, stdin: Output): Output {
  const { analysis, scope } = shell;
  const values = wordlist?.flatMap((word) => expandWord(word, shell)) ?? scope.positional ?? [unknown('$@')];
  const turns = values.map((value) => {
    // The loop may pick among the files, so `*` no longer means all of them.
    scope.set(name.value, { values: [value.via === 'star' ? { ...value, via: 'glob' } : value] });
    const repeats = scope.now.repeats || !value.known;
    return perhaps(shell, { certain: false, repeats }, () => analysis.steps.walk(body, shell, stdin));
  });
  return amended(joinedOutputs(turns), { succeeds: undefined });
}

/** A loop whose turns cannot be counted is walked once. */
export function walkRepeatedly(nodes: readonly SyntaxNode[], shell: Shell, stdin: Output): Output {
  const loop = new Branches(shell);
  loop.walk(nodes, stdin, { repeats: true });
  return loop.close();
}

export function walkWhile({ clause, body }: While, shell: Shell, stdin: Output): Output {
  const test = clause.commands[0]?.command;
  const first = test?.type === 'AndOr' ? test.commands[0] : test;
  if (first?.type !== 'Command' || first.name?.value !== 'read') return walkRepeatedly([clause, body], shell, stdin);
  // `while read` takes all of the input, line by line.
  const { walk } = shell.analysis.steps;
  const { carries, via } = stdin;
  const text = listIn(stdin);
  const turns = (text === undefined ? [undefined] : linesOf(text)).map((line) =>
    perhaps(shell, { certain: false, repeats: shell.scope.now.repeats || !line }, () => {
      walk(clause, shell, { text: line, carries, via });
      return walk(body, shell, {});
    }),
  );
  return amended(joinedOutputs(turns), { succeeds: undefined });
}
