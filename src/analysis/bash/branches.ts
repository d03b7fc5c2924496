import type { AndOr, Case, If, SyntaxNode } from 'unbash';
import type { Arg } from '../../core/effect.ts';
import { lazy } from '../../lib/memoize.ts';
import { wildcard } from '../../lib/patterns.ts';
import { carriedBy } from '../content.ts';
import type { Output } from '../program.ts';
import { amended, choicesOf, deferred, joinedOutputs, literal, NO_OUTPUT, unknown } from '../values.ts';
import { MAX_CHOICES } from '../variables.ts';
import type { Shell } from './analysis.ts';
import { negated } from './conditions.ts';
import { exitsOnFailure } from './exits.ts';
import { expandValue, piecesOf } from './expand.ts';
import { patternOf, wholeOf } from './fields.ts';
import type { Flow, Scope } from './scope.ts';

const UNKNOWN_STATUS = { succeeds: undefined, likelySucceeds: undefined };

/** Walks branches of which at most one runs, and then merges their changes into the shell. */
export class Branches {
  private readonly scopes: Scope[] = [];
  private readonly outputs: Output[] = [];
  /** The outputs of the branches that end in `exit` or `return`, and of the others. */
  private readonly leaving: Output[] = [];
  private readonly staying: Output[] = [];

  constructor(private readonly shell: Shell) {}

  walk(nodes: readonly SyntaxNode[], stdin: Output, changes: Partial<Flow> = {}): void {
    const { analysis, scope } = this.shell;
    const branch = scope.subshell({ certain: false, ...changes });
    this.scopes.push(branch);
    const walk = (node: SyntaxNode): Output => analysis.steps.walk(node, { analysis, scope: branch }, stdin);
    const output = joinedOutputs(analysis.passed.ignoring(() => nodes.map(walk)));
    this.outputs.push(output);
    if (branch.hasExited || branch.hasReturned) this.leaving.push(output);
    else this.staying.push(output);
  }

  isEmpty(): boolean {
    return this.scopes.length === 0;
  }

  close(exhaustive = false): Output {
    this.shell.scope.merge(this.scopes, exhaustive);
    if (exhaustive && this.scopes.length === 1) return amended(joinedOutputs(this.outputs), UNKNOWN_STATUS);
    if (this.outputs.length === 0) return NO_OUTPUT;
    const choices = lazy(() => this.texts(exhaustive));
    const text = (): string | undefined => {
      const [only, other] = choices() ?? [];
      return only?.known && !other ? only.text : undefined;
    };
    return deferred(text, { choices, carries: carriedBy(this.outputs), predicted: true });
  }

  private texts(exhaustive: boolean): Arg[] | undefined {
    const isSilent = ({ text }: Output): boolean => text === '';
    if (this.outputs.every(isSilent)) return [literal('')];
    // What a branch prints before it leaves would be joined to what the commands after it print.
    const goesOn = this.staying.length > 0;
    if (!exhaustive || (goesOn && !this.leaving.every(isSilent))) return undefined;
    const texts = (goesOn ? this.staying : this.leaving).flatMap((output) => choicesOf(output) ?? unknown('…'));
    const different = new Map(texts.map((choice) => [choice.text, choice]));
    return different.size <= MAX_CHOICES ? [...different.values()] : undefined;
  }
}

/** Whether a condition succeeds, if that is known. In a loop, the next iteration may differ. */
const knownResult = ({ succeeds }: Output, { scope }: Shell): boolean | undefined =>
  scope.flow.inLoop ? undefined : succeeds;

const unlikelyAfter = (condition: Output, { scope }: Shell): boolean =>
  scope.flow.unlikely || condition.likelySucceeds === false;

/** Runs `work` in the same shell, where it may be skipped: an `exit` in it does not end what follows. */
export function conditionally<T>({ scope }: Shell, changes: Partial<Flow>, work: () => T): T {
  const { flow, hasExited, hasReturned } = scope;
  scope.flow = { ...flow, ...changes };
  const result = work();
  Object.assign(scope, { flow, hasExited, hasReturned });
  return result;
}

/** Walks one command of a list or a condition. `failureIgnored`: what follows would run after its failure. */
export function walkStep(node: SyntaxNode, shell: Shell, stdin: Output, failureIgnored: boolean): Output {
  const { analysis, scope } = shell;
  const before = scope.flow.failureIgnored;
  if (before !== failureIgnored) scope.flow = { ...scope.flow, failureIgnored };
  const output = analysis.steps.walk(node, shell, stdin);
  if (before !== scope.flow.failureIgnored) scope.flow = { ...scope.flow, failureIgnored: before };
  return output;
}

/** The command after a `||`, where it may or may not run. `earlier` are the outputs of the commands before it. */
function walkFallback(command: SyntaxNode, shell: Shell, stdin: Output, unlikely: boolean, earlier: Output[]): Output {
  const fallback = new Branches(shell);
  fallback.walk([command], stdin, { unlikely });
  const output = fallback.close();
  // In `$(mktemp -d || mktemp -t x)`, the second prints nothing if the first is known to print something.
  return deferred(() => (earlier.length === 1 && earlier[0]?.text ? '' : output.text), { carries: output.carries });
}

/** The command after a `&&`, where it may or may not run. A `shift` there leaves the arguments unknown. */
function walkGuarded(shell: Shell, unlikely: boolean, walk: () => Output): Output {
  const { positional } = shell.scope;
  const output = conditionally(shell, { unlikely }, walk);
  if (shell.scope.positional !== positional) shell.scope.positional = undefined;
  return output;
}

export function walkAndOr(node: AndOr, shell: Shell, stdin: Output): Output {
  const { commands, operators } = node;
  const { passed } = shell.analysis;
  const mark = passed.mark();
  // A `||` hides a failure before it, unless it leads to an `exit`.
  const hidingOperators = exitsOnFailure(node) ? operators.slice(0, -1) : operators;
  const outputs: Output[] = [];
  let last: Output = {};
  let keepOldValues: (() => void) | undefined;
  const walkNext = (command: SyntaxNode, index: number): void => {
    const isFallback = operators[index - 1] === '||';
    const condition = isFallback ? negated(last) : last;
    const runs = index === 0 || knownResult(condition, shell);
    const unlikely = unlikelyAfter(condition, shell);
    const ignored = index === commands.length - 1 && shell.scope.flow.failureIgnored;
    const walk = (): Output => walkStep(command, shell, stdin, ignored);
    if (runs === false) return;
    if (runs) {
      last = walk();
      outputs.push(last);
    } else if (isFallback) {
      outputs.push(walkFallback(command, shell, stdin, unlikely, outputs.slice(0, 2)));
      last = {};
    } else {
      keepOldValues ??= shell.scope.checkpoint();
      outputs.push(walkGuarded(shell, unlikely, walk));
      last = unlikely ? { likelySucceeds: false } : {};
    }
  };
  for (const [index, command] of commands.entries()) {
    if (hidingOperators[index - 1] === '||') passed.forgetSince(mark);
    walkNext(command, index);
  }
  keepOldValues?.();
  return amended(joinedOutputs(outputs), { succeeds: last.succeeds, likelySucceeds: last.likelySucceeds });
}

export function walkIf(node: If, shell: Shell, stdin: Output): Output {
  const branches = new Branches(shell);
  const clauses: Output[] = [];
  let { unlikely } = shell.scope.flow;
  let last = node.else;
  for (const { clause, then } of [node, ...node.elif]) {
    const mark = shell.analysis.passed.mark();
    const condition = walkStep(clause, shell, stdin, false);
    clauses.push(condition);
    if (knownResult(condition, shell)) {
      last = then;
      break;
    }
    if (knownResult(condition, shell) !== false) {
      branches.walk([then], stdin, { unlikely: unlikely || unlikelyAfter(condition, shell) });
      unlikely ||= condition.likelySucceeds === true;
    }
    shell.analysis.passed.forgetSince(mark);
  }
  if (last) branches.walk([last], stdin, { unlikely, certain: shell.scope.flow.certain && branches.isEmpty() });
  return joinedOutputs([...clauses, branches.close(last !== undefined)]);
}

export function walkCase({ word, items }: Case, shell: Shell, stdin: Output): Output {
  const [first, other] = expandValue(word, shell);
  const subject = first?.known && !other && !first.predicted && !shell.scope.flow.inLoop ? first.text : undefined;
  const fallsThrough = items.some(({ terminator }) => terminator && terminator !== ';;');
  const branches = new Branches(shell);
  for (const { pattern, body } of items) {
    const patterns = pattern.map((each) => piecesOf(each, shell));
    const isPlain = patterns.every((pieces) => wholeOf(pieces).known && !/\(|\[:/.test(patternOf(pieces)));
    const isDecidable = subject !== undefined && isPlain && !fallsThrough;
    if (isDecidable && !patterns.some((pieces) => wildcard(patternOf(pieces)).test(subject))) continue;
    branches.walk([body], stdin);
    // A `*)` leaves no way past all of the branches.
    if (isDecidable || (!fallsThrough && pattern.some(({ text }) => text === '*'))) return branches.close(true);
  }
  return branches.close();
}
