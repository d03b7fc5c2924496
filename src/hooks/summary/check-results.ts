import { stripVTControlCharacters } from 'node:util';
import type { Check, CheckKind } from '../../core/turn.ts';
import { isInside } from '../../lib/files.ts';
import { textsIn, unique } from '../../lib/values.ts';
import { LANGUAGES } from './languages.ts';

const KINDS: CheckKind[] = ['test', 'lint', 'format', 'types', 'build', 'commit', 'push'];
/** How package managers and task runners, and `echo "exit: $?"`, say that a script has failed. */
const TASK_FAILED =
  /^npm (?:error|ERR!) (?:Lifecycle|code \d|Test failed)|ELIFECYCLE|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|^error Command failed with exit code|^error: script ".*" exited with code|^g?make\S*: \*\*\* .*Error|ERROR +(?:task|run) failed|^error: [Rr]ecipe .* failed|^(?:[Ee]xit|EXIT)(?:[ _](?:code|CODE))?[:=] ?[1-9]\d*$/m;
const TESTS_PASSED =
  /\b[1-9]\d* (?:tests? )?pass(?:ed|ing)?\b|^ok\s|^(?:PASS|OK)\b|^DONE [1-9]\d* tests|[#ℹ] pass [1-9]|\b0 failures|BUILD SUCCESS|Passed! |TEST SUCCEEDED|Test run with .* passed/m;
/** The agent has guessed a task's name, and no check has run. */
const NO_SUCH_TASK =
  /ERR_PNPM_\w*NO_SCRIPT|^npm (?:error|ERR!) Missing script|Command "[^"]*" not found|No rule to make target/m;
const NOTHING_TO_COMMIT = /^(?:nothing (?:added )?to commit|no changes added to commit)/m;
/** What a task runner puts before each line of a package's or a task's output. */
const LINE_PREFIX = /^(?:\[[\w:-]+\]|[\w@/.-]+[: ](?:test|lint|build|typecheck)[\w:-]*:) /gm;
const MOST_CHARACTERS = 30_000;
/** Names of a task that say how it runs, and not which part. */
const WHOLE_SUITE = /^(?:ci|all|full|run|cov|coverage|fix)$/;

function readable(output: unknown): string {
  const tails = textsIn(output).map((text) => text.slice(-MOST_CHARACTERS));
  return stripVTControlCharacters(tails.join('\n')).replaceAll('\r', '').replace(LINE_PREFIX, '');
}

const isGit = (kind: CheckKind): boolean => kind === 'commit' || kind === 'push';

/** The checks that the exit status or the output shows to have failed. `isCertain`: it shows which. */
function blame(checks: Check[], failed: boolean | undefined, text: string): { blamed: Check[]; isCertain: boolean } {
  const shown = KINDS.filter((kind) => LANGUAGES.some(({ failures }) => failures[kind]?.test(text)));
  const named = checks.filter(({ kind }) => shown.includes(kind));
  if (named.length > 0) return { blamed: named, isCertain: true };
  // Tests that do not compile fail with a compiler's words, and a task's name says little of what it runs.
  const isTypesOnly = checks.every(({ kind }) => kind === 'types');
  const showsFailure = shown.some((kind) => (isTypesOnly ? kind === 'build' : !isGit(kind))) || TASK_FAILED.test(text);
  const likely = checks.filter(
    ({ kind, decidesStatus }) => (failed && decidesStatus) || (showsFailure && !isGit(kind)),
  );
  const isAlone = likely.every(({ kind, chain }) => kind === 'test' && (showsFailure || !chain));
  const blamed = likely.filter(({ kind }) => isAlone || kind !== 'test' || !TESTS_PASSED.test(text));
  return { blamed, isCertain: showsFailure };
}

/** The checks of a call that has ended, with their outcomes. `failed` is undefined where the agent does not say. */
export function withOutcomes(checks: readonly Check[], failed: boolean | undefined, output: unknown): Check[] {
  const text = readable(output);
  if (checks.length === 1 && checks[0]?.tools.length === 0 && NO_SUCH_TASK.test(text)) return [];
  const hasSucceeded = ({ decidesStatus }: Check): boolean => failed === false && !!decidesStatus;
  const open = checks.filter(
    (check) => !hasSucceeded(check) && !(check.kind === 'commit' && NOTHING_TO_COMMIT.test(text)),
  );
  const { blamed, isCertain } = blame(open, failed, text);
  // Where it is not known which command failed, the name must stand for them all.
  const names = unique(blamed.map(({ name, chain }) => (!isCertain && chain) || name));
  return checks.flatMap((check, at): Check | [] => {
    if (blamed.includes(check)) return { ...check, name: names.join('; '), outcome: 'failed' };
    if (hasSucceeded(check) || (check.kind === 'test' && TESTS_PASSED.test(text)))
      return { ...check, outcome: 'passed' };
    const neverRan = failed && check.decidesStatus && checks.slice(0, at).some((each) => blamed.includes(each));
    return neverRan ? [] : { ...check, outcome: 'unknown' };
  });
}

const isCompiler = (tool: string): boolean =>
  LANGUAGES.some(({ isCompiled, commands }) => isCompiled && commands.build?.split(', ').includes(tool));

function runsSame(later: Check, earlier: Check): boolean {
  if (later.kind !== earlier.kind)
    return later.kind === 'test' && later.outcome === 'passed' && earlier.tools.some(isCompiler);
  const suiteOf = ({ suite = '' }: Check): string => (WHOLE_SUITE.test(suite) ? '' : suite);
  const isByName = later.tools.length === 0 || earlier.tools.length === 0;
  const { filter = '' } = earlier;
  return (
    (isByName || later.tools.some((tool) => earlier.tools.includes(tool))) &&
    (suiteOf(later) === suiteOf(earlier) || WHOLE_SUITE.test(later.suite ?? '')) &&
    (!later.filter || (filter !== '' && (later.filter.includes(filter) || filter.includes(later.filter))))
  );
}

/** A run of one file does not repeat a run of them all. */
const repeats = (later: Check, earlier: Check): boolean =>
  runsSame(later, earlier) && earlier.paths.every((path) => later.paths.some((each) => isInside(path, each)));

/** Of checks in the order in which they ran, those that failed and were not run again. */
export function stillFailing<Each extends Check>(checks: readonly Each[]): Each[] {
  return checks.filter(
    (check, at) => check.outcome === 'failed' && !checks.some((later, place) => place > at && repeats(later, check)),
  );
}
