import type { Assignment, Command, CommandArgument, Function as FunctionNode } from 'unbash';
import type { Arg } from '../../core/effect.ts';
import { carriedBy } from '../content.ts';
import type { Output } from '../program.ts';
import { amended, choicesOf, combinations, literal, NO_OUTPUT, unknown } from '../values.ts';
import { MAX_CHOICES, type Variable } from '../variables.ts';
import type { Shell } from './analysis.ts';
import { builtinNamed } from './builtins/index.ts';
import { expandChoices, expandValue, expandWord, walkSubstitutions } from './expand.ts';
import { wholeOf } from './fields.ts';
import { invoke } from './invoke.ts';
import { unlessCycle } from './recursion.ts';
import { withRedirects } from './redirect.ts';
import { asBashWord, withForcedRedirects } from './zsh.ts';

/** The value that an assignment gives its variable. */
function assigned({ name, value, append, index }: Assignment, shell: Shell): Variable {
  const old = append ? (shell.scope.get(name)?.values ?? []) : [];
  if (value.type === 'ArrayValue') {
    return { values: [...old, ...value.elements.flatMap((word) => expandWord(word, shell))], isArray: true };
  }
  const values = expandValue(value, shell);
  if (index) walkSubstitutions(index, shell);
  if (index || values.length > MAX_CHOICES) return { values: [unknown(`$${name}`, carriedBy(values))] };
  return { values: values.map((added) => wholeOf([old.at(-1) ?? literal(''), added])) };
}

function callFunction(definition: FunctionNode, args: Arg[], shell: Shell, stdin: Output): Output {
  const { analysis, scope } = shell;
  const forksAtStart = analysis.running.get(definition)?.[0]?.forks;
  if (forksAtStart !== undefined && scope.flow.certain && scope.flow.forks > forksAtStart) {
    analysis.emit({ kind: 'hazard', hazard: 'fork-bomb', detail: definition.name.value }, scope);
    return {};
  }
  const { positional } = scope;
  scope.positional = args;
  const output = scope.inFunction(() => {
    const [jumps, traps, keepOldValues] = [analysis.jumps, analysis.traps.length, scope.checkpoint()];
    const printed = unlessCycle(definition, shell, () => analysis.steps.walk(definition.body, shell, stdin));
    scope.hasReturned = false;
    // Its traps are walked while its local variables still exist.
    if (scope.hidden?.size) analysis.runTraps(traps);
    // A `return` may have come before an assignment or an `exit`.
    if (analysis.jumps > jumps) {
      keepOldValues();
      scope.hasExited = false;
    }
    return printed;
  });
  scope.positional = positional;
  // An early `return` may give another exit status than the last command.
  return amended(output, { succeeds: undefined });
}

/** `printf -v name` */
function printTo([name, ...args]: Arg[], shell: Shell): Output {
  const { draft = '', carries } = invoke([literal('printf'), ...args], shell, {});
  const known = args.every((arg) => arg.known);
  if (name) shell.scope.set(name.text, { values: [{ text: draft, known, predicted: true, carries }] });
  return NO_OUTPUT;
}

function dispatch(argv: Arg[], shell: Shell, stdin: Output): Output {
  const [name, ...args] = argv;
  if (!name) return NO_OUTPUT;
  const definition = shell.scope.functionNamed(name.text);
  if (definition) return callFunction(definition, args, shell, stdin);
  if (name.text === 'printf' && args[0]?.text === '-v') return printTo(args.slice(1), shell);
  const skipsFunctions = name.text === 'builtin' || name.text === 'command';
  const builtin = builtinNamed((skipsFunctions && args[0]?.text) || name.text);
  if (!builtin) return invoke(argv, shell, stdin);
  return builtin(skipsFunctions ? args.slice(1) : args, shell, stdin) ?? NO_OUTPUT;
}

function expandArgument(argument: CommandArgument, command: string | undefined, shell: Shell): Arg[][] {
  if (argument.type === 'Word') return expandChoices(argument, shell);
  shell.scope[command === 'local' ? 'setLocal' : 'set'](argument.name, assigned(argument, shell));
  return [[literal(argument.name)]];
}

/** Runs a command with `NAME=value` in front, which holds for that command alone. */
function withPrefix(assignments: Assignment[], shell: Shell, run: () => Output): Output {
  const { scope } = shell;
  const before = assignments.map(({ name }) => [name, scope.get(name), scope.isExported(name)] as const);
  for (const assignment of assignments) {
    scope.set(assignment.name, assigned(assignment, shell));
    scope.export(assignment.name);
  }
  const output = run();
  for (const [name, variable, wasExported] of before) {
    scope.restore(name, variable);
    scope.export(name, wasExported);
  }
  return output;
}

/** `echo "$dir"` prints one of the variable's values, and not all of them in a row. */
function withChoices(output: Output, words: Arg[][][], shell: Shell): Output {
  const name = words[0]?.[0]?.[0]?.text ?? '';
  const prints = shell.scope.flow.outputMatters && /^(?:echo|printf)$/.test(name) && !shell.scope.functionNamed(name);
  if (!prints || words.every(({ length }) => length === 1)) return output;
  const choices = combinations(words)?.flatMap((argv) => choicesOf(invoke(argv.flat(), shell, {})) ?? unknown('…'));
  return amended(output, { choices: () => choices, predicted: true });
}

/** Scripts test a variable that holds `true` or `false` by running it, as in `if $DRY_RUN`. */
function withFlag(output: Output, name: string, words: Arg[][][]): Output {
  if (!name.includes('$') || words.flat().length !== 1) return output;
  const [value, other] = words.flat(2);
  const isFlag = value && !other && !value.predicted && /^(?:true|false)$/.test(value.text);
  return isFlag ? amended(output, { succeeds: value.text === 'true' }) : output;
}

export function walkCommand(command: Command, shell: Shell, stdin: Output): Output {
  shell.analysis.countCommand();
  const { name, args, redirects } = command.redirects.length > 0 ? withForcedRedirects(command) : command;
  const assignments = command.prefix.filter((item) => item.type === 'Assignment');
  if (!name) {
    for (const assignment of assignments) shell.scope.set(assignment.name, assigned(assignment, shell));
    // `$(< file)` stands for the file's content, and zsh prints it for a bare `< file` too.
    return withRedirects(redirects, shell, NO_OUTPUT, (input) =>
      assignments.length === 0 && redirects.length > 0 ? input : NO_OUTPUT,
    );
  }
  const argv: Arg[] = [];
  const words: Arg[][][] = [];
  for (const typed of [name, ...args]) {
    const argument = typed.type === 'Word' ? asBashWord(typed, typed === name) : typed;
    const choices = shell.analysis.passed.ignoring(() => expandArgument(argument, name.value, shell));
    words.push(choices);
    for (const choice of choices) for (const arg of choice) argv.push(arg);
  }
  return withRedirects(redirects, shell, stdin, (input) =>
    withPrefix(assignments, shell, () =>
      withFlag(withChoices(dispatch(argv, shell, input), words, shell), name.text, words),
    ),
  );
}
