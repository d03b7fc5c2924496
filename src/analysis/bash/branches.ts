import type { AndOr, Case, If, SyntaxNode } from 'unbash';
import { wildcard } from '../../lib/patterns.ts';
import { carriedBy } from '../content.ts';
import type { Output } from '../program.ts';
import { amended, deferred, joinedOutputs, NO_OUTPUT } from '../values.ts';
import type { Shell } from './analysis.ts';
import { negated } from './conditions.ts';
import { expandValue, piecesOf } from './expand.ts';
import { patternOf, wholeOf } from './fields.ts';
import type { Flow, Scope } from './scope.ts';

/** Walks branches of which at most one runs, and then lets the shell take over what any of them did. */
export class Branches {
  private readonly scopes: Scope[] = [];
  private readonly outputs: Output[] = [];

  constructor(private readonly shell: Shell) {}

  walk(nodes: readonly SyntaxNode[], stdin: Output, changes: Partial<Flow> = {}): void {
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
    return this.outputs.length > 0 ? { carries: carriedBy(this.outputs) } : NO_OUTPUT;
  }
}

const settled = ({ succeeds }: Output, { scope }: Shell): boolean | undefined =>
  scope.now.repeats ? undefined : succeeds;

const unlikelyAfter = (condition: Output, { scope }: Shell): boolean =>
  scope.now.unlikely || condition.likelySucceeds === false;

/** Runs `work` in the same shell, where it may be skipped: an `exit` in it does not end what follows. */
export function conditionally<T>({ scope }: Shell, changes: Partial<Flow>, work: () => T): T {
  const { now, hasExited, hasReturned } = scope;
  scope.now = { ...now, ...changes };
  const result = work();
  Object.assign(scope, { now, hasExited, hasReturned });
  return result;
}

/** Runs `work` in the same shell, with or without anything that would notice its failure. */
export function heeding<T>({ scope }: Shell, heeded: boolean, work: () => T): T {
  const { failureIgnored } = scope.now;
  scope.now = { ...scope.now, failureIgnored: !heeded };
  const result = work();
  scope.now = { ...scope.now, failureIgnored };
  return result;
}

export function walkAndOr({ commands, operators }: AndOr, shell: Shell, stdin: Output): Output {
  const outputs: Output[] = [];
  let last: Output = {};
  let cutShort: (() => void) | undefined;
  commands.forEach((command, index) => {
    const isFallback = operators[index - 1] === '||';
    const condition = isFallback ? negated(last) : last;
    if (settled(condition, shell) === false) return;
    const unlikely = unlikelyAfter(condition, shell);
    if (isFallback && settled(condition, shell) === undefined) {
      const fallback = new Branches(shell);
      fallback.walk([command], stdin, { unlikely });
      const { carries } = fallback.close();
      // In `$(mktemp -d || mktemp -t x)`, a first command whose answer is known leaves nothing to the second.
      outputs.push(deferred(() => (index === 1 && outputs[0]?.text ? '' : undefined), { carries }));
      last = {};
      return;
    }
    const isReached = index === 0 || settled(condition, shell);
    if (!isReached) cutShort ??= shell.scope.checkpoint();
    const heeded = index < commands.length - 1 || !shell.scope.now.failureIgnored;
    const walk = (): Output => heeding(shell, heeded, () => shell.analysis.steps.walk(command, shell, stdin));
    const output = isReached ? walk() : conditionally(shell, { unlikely }, walk);
    outputs.push(output);
    last = isReached ? output : { likelySucceeds: unlikely ? false : undefined };
  });
  cutShort?.();
  return amended(joinedOutputs(outputs), { succeeds: last.succeeds, likelySucceeds: last.likelySucceeds });
}

export function walkIf(node: If, shell: Shell, stdin: Output): Output {
  const branches = new Branches(shell);
  const clauses: Output[] = [];
  let { unlikely } = shell.scope.now;
  let last = node.else;
  for (const { clause, then } of [node, ...node.elif]) {
    const condition = heeding(shell, true, () => shell.analysis.steps.walk(clause, shell, stdin));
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
