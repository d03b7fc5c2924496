import { basename, resolve } from 'node:path';
import type { Effect, Run } from '../../core/effect.ts';
import type { Check, CheckKind } from '../../core/turn.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { lazy } from '../../lib/memoize.ts';
import { oneLine } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { LANGUAGES } from './languages.ts';

/** What one run is, as far as its own words tell. */
interface Found {
  kind: CheckKind;
  /** Its row in the table of languages. A task has none. */
  tool?: string;
  /** The rest of a task's name, as `e2e` in `test:e2e`. */
  suite?: string;
}

/** The words in a task's name that say what it does. The first that fits counts. */
const TASKS: [CheckKind, RegExp][] = [
  ['build', /^(?:build|compile|assemble)$/],
  ['test', /^(?:tests?|specs?|e2e|coverage)$/],
  ['types', /^(?:typecheck|types|type|tsc)$/],
  ['format', /^(?:format|fmt|prettier)$/],
  ['lint', /^(?:lint|check|verify|validate|quality|clippy)$/],
  ['deploy', /^(?:deploy|publish)$/],
];

const RUNS_ONE_TASK = /^(?:npm|pnpm|yarn|bun|deno|composer|hatch|pdm|poe|pixi|mise|just|bazel(?:isk)?|lerna)$/;
const WRAPPERS = /^(?:rtk|doppler|op|infisical|xvfb-run|nix|devbox)$/;
const RUNS_TASKS = /^(?:g?make|task|rake|turbo|nx|gradlew?|mvnw?|sbt)$/;
const INTERPRETERS = /^(?:python[\d.]*|py|node|tsx|ruby|(?:ba|z)?sh)$/;
const TEST_SCRIPT = /^(?:.*[._-])?(?:tests?|spec|e2e)(?:[._-].*)?\.(?:py|rb|[cm]?[jt]s|sh)$/;
/** Options that take a value, and pick a part of what would run. */
const FILTERS = /^(?:-k|-m|-t|-g|-p|-F|-run|--(?:grep|filter|tests?|testNamePattern|project|package|workspace))$/;
const OTHER_VALUES = /^(?:-[Ccfox]|-tags|--(?:cwd|dir|prefix|config|reporter|manifest-path|ignore))$/;
const RUNS_NOTHING =
  /^(?:--version|--help|-h|--?list|--listTests|--collect-only|--co|--dry-run|--init|--showConfig|--watch)$/;
/** Programs that are unlikely to be the one that fails in `cd app && npm test`. */
const SCAFFOLDING = /^(?:cd|pushd|popd|echo|printf|export|set|source|\.|true|sleep|mkdir|tail|head|cat|tee)$/;
const LONGEST_NAME = 80;

const commands = lazy(() =>
  LANGUAGES.flatMap((language) => Object.entries(language.commands) as [CheckKind, string][]).flatMap(([kind, list]) =>
    list.split(', ').map((tool) => ({ kind, tool, words: tool.split(' ') })),
  ),
);

function wordsOf({ program, args }: Run): string[] {
  const words = args.map(({ text }) => text);
  if (!INTERPRETERS.test(program)) return [program.replace(/\.(?:bat|cmd)$/, ''), ...words];
  if (words[0] === '-m') return words.slice(1);
  return basename(words[0] ?? '') === 'manage.py' ? ['manage.py', ...words.slice(1)] : [program, ...words];
}

function operandsIn(args: string[]): string[] {
  const isValue = (at: number): boolean => [FILTERS, OTHER_VALUES].some((option) => option.test(args[at - 1] ?? ''));
  return args.filter((word, at) => !/^[-+]|^\w+=/.test(word) && !isValue(at));
}

/** A git command's name, such as `commit`. */
export const gitCommandOf = (run: Run): string | undefined =>
  run.program === 'git' ? operandsIn(wordsOf(run).slice(1))[0] : undefined;

function taskAsCheck(task: string): Found[] {
  const words = task.split(/[:_-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  // `check:types` and `format:check` are named by their other word.
  const isNamed = (word: string): boolean => TASKS.some(([, names]) => names.test(word));
  const telling = words.findIndex((word) => word !== 'check' && isNamed(word));
  const at = telling < 0 ? words.indexOf('check') : telling;
  const [kind] = TASKS.find(([, names]) => names.test(words[at] ?? '')) ?? [];
  const suite = words.filter((word, place) => (place !== at && word !== 'check') || word === 'e2e').join(':');
  return kind ? [{ kind, suite: suite || undefined }] : [];
}

function checksInWords([program = '', ...args]: string[]): Found[] {
  if (args.some((word) => RUNS_NOTHING.test(word))) return [];
  if (WRAPPERS.test(program)) {
    const inner = args.slice(args.indexOf('--') + 1);
    return inner
      .slice(0, 2)
      .flatMap((_, at) => checksInWords(inner.slice(at)))
      .slice(0, 1);
  }
  const operands = operandsIn(args);
  // Xcode's actions come after its options.
  const verbs = program === 'xcodebuild' ? operands : operands.slice(0, 1);
  const known = commands().find(
    ({ words: [name, ...rest] }) =>
      name === program && rest.every((word) => (word.startsWith('-') ? args : verbs).includes(word)),
  );
  if (known) return [{ kind: known.kind, tool: known.tool }];
  const tasks = operands
    .slice(operands[0] === 'workspace' ? 2 : 0)
    .filter((word) => !/^(?:run|run-script|task)$/.test(word));
  if (RUNS_ONE_TASK.test(program)) return taskAsCheck(tasks[0] ?? '');
  if (RUNS_TASKS.test(program)) return tasks.length > 0 ? tasks.flatMap(taskAsCheck) : taskAsCheck('build');
  const script = basename(INTERPRETERS.test(program) ? (operands[0] ?? '') : program);
  return TEST_SCRIPT.test(script) ? [{ kind: 'test', suite: script }] : [];
}

const checksByName = (run: Run): Found[] => (run.isDetached ? [] : checksInWords(wordsOf(run)));

/** The files and the filters that a run is limited to. */
function scopeOf(run: Run, cwd: string): Pick<Check, 'paths' | 'filter'> {
  const args = wordsOf(run).slice(1);
  const filters = args.flatMap((word, at) => {
    const [option = '', value = args[at + 1] ?? ''] = word.split(/=(.*)/s);
    return FILTERS.test(option) ? value : [];
  });
  const paths = operandsIn(args).flatMap((word) => {
    const [file = '', test] = word.replace(/\/\.\.\.$/, '').split('::');
    if (test) filters.push(test);
    const path = resolve(run.cwd ?? cwd, file);
    return /[/.]/.test(file) && (file.includes('/') || statOf(path)) ? path : [];
  });
  return { paths: paths.length > 0 ? paths.slice(0, 20) : [run.cwd ?? cwd], filter: filters.join(' ') || undefined };
}

/** Whether a run only starts the next, as `npx vitest run` does. */
function starts({ args }: Run, next: Run): boolean {
  const words = args.slice(-1 - next.args.length).map(({ text }) => text);
  // `uv run tool.py` names no interpreter.
  const isNamed = basename(words[0] ?? '') === next.program || (words[0] === 'run' && INTERPRETERS.test(next.program));
  return isNamed && next.args.every(({ text }, at) => text === words[at + 1]);
}

/** The runs that the command line itself names, without wrappers, each with those that it starts. */
function typedRuns(effects: readonly Effect[]): { run: Run; inner: Run[] }[] {
  const typed: { run: Run; inner: Run[] }[] = [];
  for (const run of effects.filter((effect) => effect.kind === 'run')) {
    const last = typed.at(-1);
    const isStarted = !!last && starts(last.run, run);
    if (run.script || (isStarted && checksByName(last.run).length > 0)) last?.inner.push(run);
    else typed.splice(isStarted ? -1 : typed.length, 1, { run, inner: [] });
  }
  return typed;
}

function nameOf(run: Run): string {
  return run.program === 'git'
    ? `git ${gitCommandOf(run)}`
    : [run.program, ...run.args.map(({ text }) => text)].join(' ');
}

/** The same command in another package is another check, so its name says where it ran. */
function folderPrefix({ cwd, program }: Run): string {
  const root = cwd && program !== 'git' && checkoutOf(cwd)?.root;
  return root && root !== cwd ? `cd ${shownFrom(root, cwd)} && ` : '';
}

/** The checks that a call would run. */
export function findChecks(effects: readonly Effect[], cwd: string, mask: (text: string) => string): Check[] {
  const typed = typedRuns(effects);
  const chain = typed.map(({ run }) => run).filter((run) => run.decidesStatus && !SCAFFOLDING.test(run.program));
  const shown = (text: string): string => oneLine(mask(text), LONGEST_NAME);

  return typed.flatMap(({ run, inner }) => {
    const [own, inside] = [checksByName(run), inner.flatMap(checksByName)];
    const verifying = inside.filter(({ kind }) => kind === 'test' || kind === 'lint' || kind === 'types');
    // A task such as `verify` may run checks of any kind.
    const found = own.every(({ kind }) => kind === 'lint') && verifying.length > 0 ? verifying : own;
    return unique(found.map(({ kind }) => kind)).map((kind): Check => {
      const { paths, filter } = run.program === 'git' ? { paths: [], filter: undefined } : scopeOf(run, cwd);
      const suite = own.find((each) => each.kind === kind)?.suite;
      const others = chain.filter((each) => each !== run);
      return {
        kind,
        name: shown(folderPrefix(run) + nameOf(run)),
        tools: unique([...own, ...inside].flatMap((each) => (each.kind === kind && each.tool) || [])),
        suite: suite && shown(suite),
        paths,
        filter: filter && shown(filter),
        decidesStatus: run.decidesStatus,
        chain: run.decidesStatus && others.length > 0 ? shown(chain.map(nameOf).join(' && ')) : undefined,
      };
    });
  });
}
