import type { Arg, Content, Run } from '../../core/effect.ts';
import { lazy } from '../../lib/memoize.ts';
import { bareName } from '../../lib/paths/system.ts';
import { onHost } from '../containers.ts';
import { carriedBy, isContent, routeTo } from '../content.ts';
import { LIMITS } from '../limits.ts';
import type { Invocation, Nested, Output } from '../program.ts';
import { amended, literal, TERMINAL } from '../values.ts';
import type { Shell } from './analysis.ts';
import { onceIfLong, unlessCycle } from './recursion.ts';
import type { Scope } from './scope.ts';
import { exportedBy, secretsIn } from './variables.ts';

function applyNested(scope: Scope, { cwd, env = {}, elsewhere, container, loads, name, isPartial }: Nested): Scope {
  if (isPartial) scope.flow = { ...scope.flow, isDraft: true, isPartial };
  if (elsewhere) {
    scope.flow = { ...scope.flow, elsewhere, container };
    scope.cwd = elsewhere === 'host' ? '/root' : '/workdir';
    scope.loaded = [];
  }
  if (cwd !== undefined) scope.cwd = cwd ?? undefined;
  if (name !== undefined) scope.name = name;
  if (loads) scope.load(loads);
  for (const [variable, value] of Object.entries(env)) {
    scope.set(variable, { values: [literal(value)] });
    scope.export(variable);
  }
  return scope;
}

/** Walks source in a shell of its own. */
function runScript(source: string, args: Arg[], nested: Nested, { analysis, scope }: Shell, stdin: Output): Output {
  // With its options unknown, every mode of a build's helper script would count, at each line that calls it.
  if (scope.flow.isPartial && nested.name !== undefined) return {};
  analysis.script?.sources.push(source);
  const child = applyNested(scope.process(), nested);
  child.positional = args;
  const shell = { analysis, scope: child };
  const read = (): Output => analysis.deeper('scripts', () => analysis.steps.read(source, shell, stdin));
  const [code, text] = nested.origin ? [nested.origin, source] : [source, ''];
  const output = onceIfLong(source, shell, () => unlessCycle(code, shell, read, text));
  return amended(output, { succeeds: undefined });
}

/** What a program's module is given. Content that it emits for its output is gathered in `printed`. */
export function invocationOf(
  program: string,
  args: Arg[],
  shell: Shell,
  stdin: Output,
  printed: Content[],
): Invocation {
  const { analysis, scope } = shell;
  const env = lazy(() => exportedBy(shell));
  // A spread here would make the whole object many times as slow to build.
  const { certain, unlikely, failureIgnored, outputMatters, elsewhere } = scope.flow;
  return {
    certain,
    unlikely,
    failureIgnored,
    outputMatters,
    program,
    args,
    stdin,
    elsewhere,
    cwd: scope.cwd,
    place: analysis.place,
    earlier: analysis.effects,
    passed: analysis.passed,
    get env() {
      return env();
    },
    emit(effect) {
      if (isContent(effect) && effect.to === undefined) {
        effect.to = 'used';
        printed.push(effect);
      }
      analysis.emit(effect, scope);
    },
    pathOf: (arg) => analysis.pathOf(arg, scope),
    contentOf: (path) => analysis.contentOf(path, scope),
    write: (path, content, options) => analysis.write(path, content, scope, options),
    wasWritten: (path) => analysis.writtenPaths.has(path),
    secretsIn: (name) => secretsIn(name, shell),
    run: (argv, nested = {}) =>
      invoke(argv, { analysis, scope: applyNested(scope.subshell(), nested) }, nested.stdin ?? stdin),
    runScript: (source, scriptArgs = [], nested = {}) =>
      runScript(source, scriptArgs, nested, shell, nested.stdin ?? stdin),
    within: (script, work) => analysis.within(script, work),
    shared: (create) => analysis.shared(create),
  };
}

const noRuns = (): Run[] => [];

/** Emits the run of a program, and hands it to the program's module. */
export function invoke([name, ...args]: readonly Arg[], shell: Shell, stdin: Output): Output {
  if (!name) return {};
  const { analysis, scope } = shell;
  routeTo(name, 'executed');
  const program = bareName(name.text);
  const { container } = scope.flow;
  const mounted = container && onHost(program, args, scope.cwd, container);
  if (mounted) {
    if (mounted.rest) invoke([name, ...mounted.rest], shell, stdin);
    const host = Object.assign(scope.subshell({ elsewhere: undefined, container: undefined }), { cwd: mounted.cwd });
    return invoke([name, ...mounted.args], { analysis, scope: host }, stdin);
  }
  const byPath = /[\\/]/.test(name.text) || undefined;
  const run: Run = { kind: 'run', program, byPath, args, cwd: scope.cwd, isShown: !scope.flow.outputMatters };
  if (stdin === TERMINAL) run.readsTerminal = true;
  const printed: Content[] = [];
  const call = invocationOf(program, args, shell, stdin, printed);
  const running = analysis.shared(noRuns);
  if (scope.exportCount() <= LIMITS.exactExports) {
    // The variables are read now, since later commands may change them.
    const [variables, wrappers] = [call.env, [...running]];
    run.surroundings = () => ({ variables, wrappers, input: stdin === TERMINAL ? '' : stdin.text });
  }
  analysis.emit(run, scope);
  const start = (): Output => {
    running.push(run);
    try {
      return analysis.steps.start(name, call) ?? {};
    } finally {
      running.pop();
    }
  };
  const output = analysis.deeper('nesting', () => analysis.passed.during(run, start));
  return printed.length > 0 ? amended(output, { carries: carriedBy([output, { carries: printed }]) }) : output;
}
