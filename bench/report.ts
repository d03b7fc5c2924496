import { execFileSync, spawnSync } from 'node:child_process';
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { callOf } from '../src/cli/decision.ts';
import { sessionFolder } from '../src/core/state/records.ts';
import type { Check } from '../src/core/turn.ts';
import { reportLog } from '../src/hooks/summary/turn-report.ts';
import { DAY_MS } from '../src/lib/clock.ts';
import { placeOf } from '../src/lib/paths/place.ts';
import { newId } from '../src/lib/text.ts';
import { appendStep } from '../src/workspace/history/journal.ts';
import type { Change } from '../src/workspace/history/step.ts';
import { DEFAULT_SETTINGS } from '../src/workspace/store/settings.ts';
import { Store } from '../src/workspace/store/store.ts';
import { DailyLog } from '../src/workspace/turns/daily-log.ts';
import type { Prompt } from '../src/workspace/turns/prompts.ts';
import { SessionTurns, TURNS_FOLDER } from '../src/workspace/turns/session-turns.ts';
import { median, printMachine, printTable } from './support/figures.ts';
import { makeBox, put, ROOT, SCRATCH, sourcePath } from './support/project.ts';

// Times `belay report` on a week of heavy use, written with Belay's own functions while the clock is set back.

const [SESSIONS, TURNS, CALLS, EDITS, FILES, ROUNDS] = [140, 10, 20, 8, 500, 7];
const { project, env } = makeBox(FILES);
const roots = [project, ...['one', 'two'].map((name) => join(project, '..', name))];
for (const root of roots.slice(1)) execFileSync('git', ['worktree', 'add', '-q', root], { cwd: project, env });

const realNow = Date.now;
let clock = realNow() - 7 * DAY_MS + 60_000;
const CALL_MS = Math.floor((7 * DAY_MS - 120_000) / (SESSIONS * TURNS * CALLS));
Date.now = () => clock;
let edits = 0;

function editIn(store: Store): Change {
  const path = join(store.root, sourcePath(Math.floor(edits++ / 2) % FILES));
  const before = store.capture(path);
  put(
    path,
    Array.from({ length: 100 }, (_, line) => `export const value${line} = ${line % 25 ? line : edits};\n`).join(''),
  );
  return { path, before, after: store.capture(path) };
}

function playTurn(session: string, store: Store, isCutShort: boolean): void {
  const turns = new SessionTurns(store.place, session);
  turns.record({ name: 'prompt', event: { text: '', canRewrite: false } }, undefined);
  const { id, time } = turns.current();
  const line = `Make the cart handle case ${edits}, and add a test for it`;
  new DailyLog<Prompt>('prompts').append(store, { id, time, session, agent: 'Claude Code', line });
  const names = new Set<string>();
  for (let index = 0; index < CALLS; index++) {
    const call = { ...callOf('Edit', {}, store.place), id: newId() };
    const changes = index < EDITS ? [editIn(store)] : [];
    turns.record({ name: 'call', event: call }, undefined, { scope: index < EDITS ? 'named' : 'anywhere' });
    for (const { path } of changes) names.add(path.slice(store.root.length + 1));
    if (index < EDITS)
      appendStep(store, { id: newId(), time: clock, session, turn: id, tool: 'Edit', subject: '', changes });
    clock += CALL_MS;
    turns.record({ name: 'ended', call, result: 'succeeded' }, undefined);
  }
  if (isCutShort) return;
  turns.record({ name: 'stop', event: { lastMessage: '', again: false, busy: false } }, undefined);
  const check = (outcome: Check['outcome'], paths: string[]): Check & { time: number } => ({
    kind: 'test',
    name: 'npm test',
    tools: ['vitest'],
    paths,
    outcome,
    time: clock,
  });
  const file = [join(store.root, sourcePath(edits % FILES))];
  reportLog.append(store, {
    ...{ id, session, time: clock, startedAt: time, endedAt: clock, project, roots: [store.root], cost: 0.4 },
    findings:
      edits % 80 === 0 ? [{ kind: 'config', text: 'Changed the config of tests, checks or CI: package.json.' }] : [],
    fileCount: names.size,
    files: [...names].map((name) => ({ name, change: 'changed' })),
    commits: [{ id: newId().repeat(5), subject: line, branch: 'feature', isPushed: false }],
    checks: [check('failed', file), check('passed', file), check('passed', [store.root])],
    stashes: [],
    stops: [],
  });
}

for (let session = 0; session < SESSIONS; session++) {
  const store = new Store(placeOf(roots[session % roots.length] ?? project, env), DEFAULT_SETTINGS);
  const id = newId();
  for (let turn = 1; turn <= TURNS; turn++) playTurn(id, store, turn === TURNS && session % 20 === 0);
  utimesSync(join(sessionFolder(store.place, id), TURNS_FOLDER), clock / 1000, clock / 1000);
}
Date.now = realNow;

/** Wall-clock and CPU milliseconds, the latter with the child processes. */
function timed(args: string): number[] {
  const script = `TIMEFORMAT='%R %U %S'; time node "$0" ${args} >/dev/null`;
  const runs = Array.from({ length: args.includes('html') ? 1 : ROUNDS }, () => {
    const { status, stderr } = spawnSync('bash', ['-c', script, join(ROOT, 'bin/belay')], {
      cwd: project,
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(stderr);
    return stderr.split(' ').map((seconds) => Number(seconds) * 1000);
  });
  return [median(runs.map(([wall = 0]) => wall)), median(runs.map(([, user = 0, system = 0]) => user + system))];
}

printMachine();
const page = `--html ${join(SCRATCH, 'report.html')}`;
const commands = [
  '--version',
  'report',
  'report --since 7d',
  'report --since 7d --json',
  `report ${page}`,
  `report --since 7d ${page}`,
];
printTable(
  `${SESSIONS} sessions in ${roots.length} worktrees, with ${SESSIONS * TURNS} turns and ${SESSIONS * TURNS * CALLS} calls`,
  ['Command', 'ms', 'CPU ms'],
  commands.map((args) => [`belay ${args.replace(SCRATCH, '.')}`, ...timed(args)]),
);
