import { basename } from 'node:path';
import type { ToolCall } from '../core/call.ts';
import type { Run } from '../core/effect.ts';
import type { Host } from '../core/host.ts';

// Some agents hand the output of a slow command to the model without calling a hook. So it matters whether a command
// line is over at once, ends by itself, or may run for ever.

const oneOf = (list: string): RegExp => new RegExp(`^(?:${list.trim().replace(/\s+/g, '|')})$`, 'i');

const SEARCH = oneOf('[efz]?grep rg ag ack find fd findstr select-string sls');
const QUICK =
  oneOf(`cd pushd popd pwd echo printf true false : test \\[ set export ls cat head tail cut sort uniq wc tr sed
  [gm]?awk jq nl column tee xargs env printenv which command date mkdir basename dirname
  (?:get|select|sort|where|measure|format|out|set|write)-\\w+`);
const QUICK_IN_GIT = oneOf('grep status diff log show ls-files rev-parse branch');
/** These only start another command, which is a run of its own. */
const WRAPPER = oneOf('timeout time nice stdbuf cross-env npx bunx pnpx uvx');
const RUNNER = oneOf('uv poetry pipenv pdm hatch bundle npm pnpm yarn bun dotenv');
const INTERPRETER = oneOf('node tsx ts-node python[\\d.]* ruby php perl sh bash zsh');
/** Without a target, these build. */
const BUILDER = oneOf('g?make ninja cmake msbuild xcodebuild');
const TASK = oneOf(`tests? specs? e2e builds? compile lint check typecheck verify coverage vet clippy package assemble
  tsc vitest jest mocha ava pytest unittest tox nox rspec phpunit pest ctest eslint mypy pyright ruff gcc clang javac rustc`);
const SERVICE = oneOf('dev serve server runserver start watch\\w* preview up ui open daemon listen');

const textsOf = ({ args }: Run): string[] => args.map(({ text }) => text);
const operandsOf = (run: Run): string[] => textsOf(run).filter((text) => !text.startsWith('-'));

/** The words that say what a run is for: those of its program's name, and of the script or the subcommand that it is given. */
function purposeOf(run: Run): string[] {
  const operands = operandsOf(run);
  const script = basename(operands[0] ?? '');
  // `node build` starts what was built.
  const namesScript = script.includes('.') || textsOf(run).includes('-m');
  const given = INTERPRETER.test(run.program)
    ? [namesScript ? script : '', operands[1] ?? '']
    : operands.slice(0, 3).filter((text) => !/[/\\]|\.\w+$/.test(text));
  return [run.program, ...given].flatMap((text) => text.split(/[^A-Za-z\d]+/));
}

function keepsRunning(run: Run): boolean {
  const hasOption = (option: RegExp): boolean => textsOf(run).some((text) => option.test(text));
  if (run.isDetached || (run.program === 'tail' && hasOption(/^-[a-zA-Z\d]*[fF]|^--follow/))) return true;
  if (SEARCH.test(run.program) || QUICK.test(run.program)) return false;
  const watches = hasOption(/^(?:--(?:watch\w*|serve|ui|continuous|follow|looponfail)(?:=true)?|-Wait)$/);
  return watches || (/^(?:tsc|vitest|rollup|webpack|mocha)$/.test(run.program) && hasOption(/^-w$/));
}

const isSearch = (run: Run): boolean =>
  SEARCH.test(run.program) || (run.program === 'git' && operandsOf(run)[0] === 'grep');

function isQuick(run: Run): boolean {
  const isKnown = run.program === 'git' ? QUICK_IN_GIT.test(operandsOf(run)[0] ?? '') : QUICK.test(run.program);
  return (isKnown || isSearch(run)) && !run.where && !keepsRunning(run);
}

function isTestOrBuild(run: Run): boolean {
  const words = purposeOf(run);
  if (isQuick(run) || words.some((word) => SERVICE.test(word))) return false;
  return words.some((word) => TASK.test(word)) || (BUILDER.test(run.program) && operandsOf(run).length === 0);
}

function startsAnother(run: Run): boolean {
  if (/^(?:ba|z)?sh$/.test(run.program)) return textsOf(run).some((text) => /^-[a-z]*c$/.test(text));
  return WRAPPER.test(run.program) || (RUNNER.test(run.program) && /^(?:exec|dlx|x)$/.test(operandsOf(run)[0] ?? ''));
}

const runsOf = (call: ToolCall): Run[] => call.effects().filter((effect) => effect.kind === 'run');

/** Whether `redact` has the agent wait for a call's end: it tests, builds or searches, and starts nothing that may go on. */
export function isWaitedFor(call: ToolCall, host: Host): boolean {
  if (!host.waitingArguments || call.command === undefined) return false;
  const runs = runsOf(call);
  if (runs.every(isQuick)) return runs.some(isSearch);
  // The agent means to work on meanwhile.
  if (call.isAsync || runs.some(keepsRunning)) return false;
  // What a test's or a build's own script runs is taken to end with it.
  const typed = runs.filter((run) => !('script' in run && run.script) && !startsAnother(run));
  return typed.some(isTestOrBuild) && typed.every((run) => isQuick(run) || isTestOrBuild(run));
}

/** Whether what a call prints may reach the model before any hook can redact it. */
export function mayOutrunHooks(call: ToolCall, host: Host): boolean {
  if (!host.missesSlowOutput || call.command === undefined || isWaitedFor(call, host)) return false;
  return call.isAsync === true || !runsOf(call).every((run) => isQuick(run) || startsAnother(run));
}
