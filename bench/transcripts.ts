import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hooks } from '#generated/hooks';
import { callOf, decisionOn } from '../src/cli/decision.ts';
import type { ToolCall } from '../src/core/call.ts';
import { CallApprovals } from '../src/core/runtime/approve.ts';
import { Exchange } from '../src/core/runtime/exchange.ts';
import { judge } from '../src/core/runtime/judge.ts';
import { readSetup, type Setup } from '../src/core/runtime/setup.ts';
import { findStop, grant } from '../src/core/state/approvals.ts';
import { sessionFolder } from '../src/core/state/records.ts';
import { claudeCode } from '../src/hosts/claude-code/host.ts';
import { callsIn, type PastCall, startOf } from '../src/hosts/claude-code/transcripts.ts';
import { namesIn } from '../src/lib/files.ts';
import { LineReader } from '../src/lib/lines.ts';
import { oneLine } from '../src/lib/text.ts';
import { turnsOf } from '../src/workspace/turns/session-turns.ts';
import { printTable } from './support/figures.ts';
import { Replay } from './support/replay.ts';

// Judges every call in folders of Claude Code transcripts, on the branch that its session was on. No call is run.
// The arguments are pairs: a folder of transcripts, and a checkout of the repository that they were recorded in.
// A stop is a call that the default settings deny or ask about. An interruption is a stop that remains when the user
// has answered each earlier one with `belay allow --always`.

/** The agent is given the file's names and goes on, so the user need not answer. */
const DENIED_READ = 'env-guard/show-secret';
/** The line with which git reports that a push has moved the branch, as it stands in JSON. */
const MOVED_MAIN = /To \S+\\n(?:[^\\]*\\n)? [ +] *[0-9a-f]{7,}\.{2,3}[0-9a-f]{7,} +\S+ -> (?:main|master)\b(?![/.-])/;

interface Recorded extends PastCall {
  startedIn: string;
  movedMain: boolean;
}

/** The ids of the calls whose results show a push that moved `main` or `master`. */
function pushesToMainIn(file: string): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const line of new LineReader(file).lines())
    if (line.includes(' -> ma') && MOVED_MAIN.test(line)) ids.add(/"tool_use_id": ?"([^"]+)"/.exec(line)?.[1]);
  return ids;
}

/** Each call once, since a resumed session repeats the earlier ones. */
function* callsUnder(folder: string): Generator<Recorded> {
  const seen = new Set<string>();
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'));
  for (const file of names.sort().map((name) => join(folder, name))) {
    const startedIn = startOf(file);
    if (!startedIn) continue;
    const pushes = pushesToMainIn(file);
    for (const call of callsIn({ file, project: startedIn })) {
      if (!seen.has(call.id)) yield { ...call, startedIn, movedMain: pushes.has(call.id) };
      seen.add(call.id);
    }
  }
}

/** Judges a stopped call for real, and approves for good whatever Belay then offers. */
function allowAlways(call: ToolCall, setup: Setup, session: string): void {
  const { place } = setup;
  const about = { event: 'PreToolUse', transport: 'script', session, seconds: 60 } as const;
  const exchange = new Exchange(setup, about, turnsOf(place, session));
  judge(call, exchange, new CallApprovals(call, exchange));
  for (const name of namesIn(join(sessionFolder(place, session), 'stops'))) {
    const stop = findStop(place, basename(name, '.json'));
    if (stop) grant(place, stop, 'always');
  }
}

interface Outcome {
  isShell: boolean;
  stops: boolean;
  interrupts: boolean;
  isUndecided: boolean;
  /** Set where the call really moved `main`. */
  push?: 'stopped' | 'missed';
}

/** Lists a stop, with secrets masked, and answers it. */
function outcomeOf(past: Recorded, replay: Replay): Outcome {
  const { input, place } = replay.enter(past, past.startedIn);
  const setup = readSetup(hooks, claudeCode, place);
  const call = callOf(past.tool, input, place);
  const { verdict, rule = '', reasons, allowed = [] } = decisionOn(call, setup);
  const isShell = past.tool === 'Bash' || past.tool === 'PowerShell';
  const stops = verdict !== 'pass' || allowed.length > 0;
  const interrupts = verdict !== 'pass' && rule !== DENIED_READ;
  const guarded = [...reasons, ...allowed].some((text) => text.includes('push-guard/')) ? 'stopped' : 'missed';
  const push = isShell && past.movedMain ? guarded : undefined;
  if (stops || push) {
    const subject = setup.secrets().mask(call.command ?? call.file ?? JSON.stringify(input));
    const about = `[${past.tool} ${past.id} on ${past.branch}${push ? `, push ${push}` : ''}]`;
    console.log(`${verdict} ${rule} ${about} ${oneLine(subject.replaceAll(place.home, '~'), 600)}`);
    console.log(`    ${oneLine(reasons[0] ?? `Approved: ${allowed.join(', ')}`, 200)}`);
  }
  if (interrupts) allowAlways(call, setup, past.id);
  return { isShell, stops, interrupts, isUndecided: verdict === 'failure', push };
}

function rowOf(name: string, outcomes: Outcome[]): string[] {
  const [shell, other] = [outcomes.filter(({ isShell }) => isShell), outcomes.filter(({ isShell }) => !isShell)];
  const count = (list: Outcome[], fact: keyof Outcome): number => list.filter((outcome) => outcome[fact]).length;
  const withRate = (fact: keyof Outcome): string =>
    `${count(shell, fact)} (${((1000 * count(shell, fact)) / (shell.length || 1)).toFixed(1)})`;
  return [
    ...[name, shell.length, withRate('stops'), withRate('interrupts')],
    ...[other.length, count(other, 'stops'), count(other, 'interrupts'), count(outcomes, 'isUndecided')],
    `${shell.filter(({ push }) => push === 'stopped').length} of ${count(shell, 'push')}`,
  ].map(String);
}

const paths = process.argv.slice(2);
if (paths.length === 0 || paths.length % 2 === 1) throw new Error('Give pairs of folders: TRANSCRIPTS CHECKOUT');
const measured = paths.flatMap((folder, index) => {
  if (index % 2 === 1) return [];
  const replay = new Replay(String(paths[index + 1]));
  return {
    name: basename(dirname(folder)),
    outcomes: Array.from(callsUnder(folder), (past) => outcomeOf(past, replay)),
  };
});
const all = { name: 'All', outcomes: measured.flatMap(({ outcomes }) => outcomes) };
const head = [
  ...['Transcripts', 'Shell calls', 'Stops (per 1,000)', 'Interruptions (per 1,000)'],
  ...['Other calls', 'Stops', 'Interruptions', 'No verdict', 'Pushes to main stopped'],
];
printTable(
  'Calls from real sessions',
  head,
  [...measured, all].map(({ name, outcomes }) => rowOf(name, outcomes)),
);
