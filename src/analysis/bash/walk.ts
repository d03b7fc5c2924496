import type { ParsedScript, Pipeline, Statement, SyntaxNode } from 'unbash';
import { LimitError } from '../../lib/limits.ts';
import { LIMITS } from '../limits.ts';
import { isMissingFolder } from '../missing-folder.ts';
import type { Output } from '../program.ts';
import { amended, joinedOutputs, NO_OUTPUT } from '../values.ts';
import type { Shell } from './analysis.ts';
import { walkAndOr, walkCase, walkIf, walkStep } from './branches.ts';
import { walkCommand } from './command.ts';
import { negated, outcomeOfArithmetic, outcomeOfExpression } from './conditions.ts';
import { exitsOnFailure } from './exits.ts';
import { walkSubstitutions } from './expand.ts';
import { walkFor, walkRepeatedly, walkWhile } from './loops.ts';
import { withRedirects } from './redirect.ts';
import type { Flow } from './scope.ts';
import { parseBashOrZsh } from './zsh.ts';

/** These succeed too when the commands in them do not run. */
const MAY_SKIP_BODY = new Set(['If', 'Case', 'For', 'Select', 'While', 'ArithmeticFor', 'Coproc']);

const subshellOf = ({ analysis, scope }: Shell, changes?: Partial<Flow>): Shell => ({
  analysis,
  scope: scope.subshell(changes),
});

/** In `cd missing; rm -r *` the `cd` fails, and the rest runs where it started. */
function isFailedCd({ command }: Statement, { analysis, scope }: Shell, isChecked: boolean): boolean {
  if (isChecked) return false;
  const [steps, operators] = command.type === 'AndOr' ? [command.commands, command.operators] : [[command], []];
  const names = steps.map((step) => (step.type === 'Command' && step.name?.value) || '');
  const isCd = names.includes('cd') || names.includes('pushd');
  const leaves = operators.some((operator, at) => operator === '||' && !/^(?:true|:|echo)$/.test(names[at + 1] ?? ''));
  return isCd && !leaves && !scope.flow.elsewhere && isMissingFolder(scope.cwd, analysis.effects);
}

/** Whether the shell ends when a statement fails. `set -e` passes over a failure before the last `&&`. */
const endsOnFailure = ({ command }: Statement, { scope }: Shell): boolean =>
  command.type === 'AndOr' ? exitsOnFailure(command) : scope.stopsOnError;

function walkList(statements: readonly Statement[], shell: Shell, stdin: Output): Output {
  const { scope, analysis } = shell;
  const outputs: Output[] = [];
  for (const statement of statements) {
    if (scope.hasExited || scope.hasReturned) break;
    const { cwd } = scope;
    const runsIn = statement.background ? subshellOf(shell, { forks: scope.flow.forks + 1, isDetached: true }) : shell;
    const isChecked = scope.stopsOnError || (statement === statements.at(-1) && !scope.flow.failureIgnored);
    const mark = analysis.passed.mark();
    outputs.push(walkStep(statement.command, runsIn, stdin, !isChecked));
    const statusCounts = statement === statements.at(-1) || endsOnFailure(statement, shell);
    if (statement.background || !statusCounts) analysis.passed.forgetSince(mark);
    if (isFailedCd(statement, shell, isChecked)) scope.cwd = cwd;
  }
  const output = joinedOutputs(outputs);
  // A list ends as its last command does, unless that was left running.
  return statements.at(-1)?.background ? amended(output, { succeeds: undefined }) : output;
}

function walkScript({ errors, commands }: ParsedScript, shell: Shell, stdin: Output): Output {
  const [error] = errors ?? [];
  // A shell never reads what follows its `exit`, such as the archive in an installer.
  const isUnread = commands.some(
    ({ command, end }) => error && end < error.pos && command.type === 'Command' && command.name?.value === 'exit',
  );
  if (error && !isUnread && !shell.scope.flow.isDraft)
    shell.analysis.emit({ kind: 'hazard', hazard: 'syntax', detail: error.message }, shell.scope);
  return walkList(commands, shell, stdin);
}

function walkPipeline({ commands, prefixes }: Pipeline, shell: Shell, stdin: Output): Output {
  const { forks, outputMatters, failureIgnored } = shell.scope.flow;
  const { passed } = shell.analysis;
  const mark = passed.mark();
  const output = commands.reduce((input, command, index) => {
    if (!shell.scope.checksPipes) passed.forgetSince(mark);
    const isPiped = index < commands.length - 1;
    const changes: Partial<Flow> = {
      forks: forks + 1,
      outputMatters: outputMatters || isPiped,
      failureIgnored: failureIgnored || isPiped,
    };
    return walk(command, commands.length > 1 ? subshellOf(shell, changes) : shell, input);
  }, stdin);
  if (prefixes.some(({ type }) => type === 'Negation')) passed.forgetSince(mark);
  return prefixes.reduce((result, { type }) => (type === 'Negation' ? negated(result) : result), output);
}

/** Arithmetic runs nothing but its substitutions, and may change any variable that it names. */
function walkArithmetic(node: SyntaxNode & { type: 'ArithmeticCommand' }, shell: Shell): Output {
  walkSubstitutions(node, shell);
  shell.scope.forget(node.body.match(/[A-Za-z_]\w*/g) ?? []);
  return NO_OUTPUT;
}

function walkNode(node: SyntaxNode, shell: Shell, stdin: Output): Output {
  switch (node.type) {
    case 'Script':
      return walkScript(node, shell, stdin);
    case 'CompoundList':
      return walkList(node.commands, shell, stdin);
    case 'Command':
      return walkCommand(node, shell, stdin);
    case 'Pipeline':
      return walkPipeline(node, shell, stdin);
    case 'AndOr':
      return walkAndOr(node, shell, stdin);
    case 'If':
      return walkIf(node, shell, stdin);
    case 'Case':
      return walkCase(node, shell, stdin);
    case 'For':
    case 'Select':
      return walkFor(node, shell, stdin);
    case 'While':
      return walkWhile(node, shell, stdin);
    case 'ArithmeticFor':
      for (const part of [node.initialize, node.test, node.update]) if (part) walkSubstitutions(part, shell);
      return walkRepeatedly([node.body], shell, stdin);
    case 'ArithmeticCommand':
      return outcomeOfArithmetic(node.body, shell) ?? walkArithmetic(node, shell);
    case 'TestCommand':
      return outcomeOfExpression(node.expression, shell);
    case 'Subshell':
    case 'Coproc':
      return walk(node.body, subshellOf(shell), stdin);
    case 'BraceGroup':
      return walk(node.body, shell, stdin);
    case 'Redirected':
      return withRedirects(node.redirects, shell, stdin, (input) => walk(node.command, shell, input));
    case 'Function':
      shell.scope.define(node.name.value, node);
      return NO_OUTPUT;
    default:
      throw new Error(`a ${node.type} stands where a command should`);
  }
}

/** Emits the effects of a piece of syntax, and returns what it would print. Nothing is run. */
export function walk(node: SyntaxNode, shell: Shell, stdin: Output): Output {
  const { analysis } = shell;
  const step = (): Output => analysis.deeper('nesting', () => walkNode(node, shell, stdin));
  return MAY_SKIP_BODY.has(node.type) ? analysis.passed.ignoring(step) : step();
}

export function read(source: string, shell: Shell, stdin: Output): Output {
  if (source.length > LIMITS.characters) throw new LimitError('the command', `${LIMITS.characters} characters`);
  return walk(parseBashOrZsh(source.replaceAll('\r\n', '\n')), shell, stdin);
}
