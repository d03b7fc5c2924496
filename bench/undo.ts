// What saving costs, beside a shadow repository and cc-safety-net.
// `--huge` adds a repository of 150,000 files, and `--long` a session of 5,000 steps.
import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, runClaude } from '../test/support/claude.ts';
import { startWorker } from '../test/support/worker.ts';
import { printMachine, printTable, Samples } from './support/figures.ts';
import { sourceText } from './support/inputs.ts';
import { type Box, makeBox, put, sourcePath } from './support/project.ts';
import { wirings } from './support/wirings.ts';

const FILES = Number(process.env.FILES ?? 15_000);
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const STEPS = 5000;
/** Does nothing, but Belay cannot know that. */
const ANYWHERE = { command: 'getconf PAGESIZE' };
let serial = 0;

type Ask = (event: string) => unknown;

const storeOf = (box: Box): string => join(box.home, '.claude/belay/undo');
const sourceFile = (box: Box, index: number): string => join(box.project, sourcePath(index));
const megabytesIn = (folder: string): number =>
  Number.parseInt(execFileSync('du', ['-sk', folder]).toString(), 10) / 1024;

async function timed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The time of the events before and after one call. `act` does what the call would. */
async function timeCall(
  box: Box,
  ask: Ask,
  tool_name: string,
  tool_input: object,
  act = (): unknown => 0,
): Promise<number> {
  const fields = { session_id: 'bench', cwd: box.project, tool_use_id: `toolu_${serial++}`, tool_name, tool_input };
  const before = await timed(() => ask(JSON.stringify({ ...fields, hook_event_name: 'PreToolUse' })));
  act();
  const after = JSON.stringify({ ...fields, hook_event_name: 'PostToolUse', tool_response: {} });
  return before + (await timed(() => ask(after)));
}

function shadowStep(box: Box): void {
  const options = {
    cwd: box.project,
    env: { ...box.env, GIT_DIR: join(box.home, 'shadow'), GIT_WORK_TREE: box.project },
  };
  execFileSync('git', ['add', '-A'], options);
  execFileSync('git', ['write-tree'], options);
}

async function warmWorker(box: Box): Promise<ReturnType<typeof startWorker>> {
  const worker = startWorker(box);
  await timeCall(box, worker.ask, 'Bash', { command: 'ls' });
  // This waits for the scan that a new worker starts in the background.
  await timeCall(box, worker.ask, 'Bash', ANYWHERE);
  return worker;
}

/** One row: the first snapshot and later ones, by Belay's worker and by a shadow repository. */
async function snapshots(label: string, box: Box, withShadow: boolean): Promise<(string | number)[]> {
  const [samples, shadow] = [new Samples(), join(box.home, 'shadow')];
  const worker = await warmWorker(box);
  for (let round = 0; round < Math.min(ROUNDS, 3); round++) {
    // The worker still writes to the store while it is idle after a call.
    await sleep(3000);
    rmSync(storeOf(box), { recursive: true, force: true });
    samples.add('first', await timeCall(box, worker.ask, 'Bash', ANYWHERE));
  }
  const size = megabytesIn(storeOf(box));
  rmSync(shadow, { recursive: true, force: true });
  execFileSync('git', ['init', '-q', '--bare', shadow], { env: box.env });
  const shadowFirst = withShadow ? [await timed(() => shadowStep(box)), megabytesIn(shadow)] : ['', ''];
  await sleep(1100);
  for (let round = 0; round < ROUNDS * 2; round++) {
    const edit = (): void => appendFileSync(join(box.project, 'src/draft.ts'), '//\n');
    samples.add('later', await timeCall(box, worker.ask, 'Bash', ANYWHERE, edit));
    if (withShadow) samples.add('shadow', await timed(() => shadowStep(box)));
  }
  const memory = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(worker.child.pid)])) / 1024;
  worker.close();
  const own = [samples.median('first'), size.toFixed(2), samples.median('later'), memory];
  return [label, ...own, ...shadowFirst, samples.median('shadow') || ''];
}

function change(box: Box, count: number): Box {
  for (let index = 0; index < count; index++) appendFileSync(sourceFile(box, index), '//\n');
  return box;
}

async function namedCalls(box: Box): Promise<void> {
  const file = join(box.project, 'src/named.ts');
  const text = (): string => `// ${serial}\n${sourceText(2000)}`;
  const calls: Record<string, (ask: Ask) => Promise<number>> = {
    Write: (ask) => timeCall(box, ask, 'Write', { file_path: file, content: text() }, () => put(file, text())),
    Edit: (ask) =>
      timeCall(box, ask, 'Edit', { file_path: file, old_string: '//', new_string: '// ' }, () => put(file, text())),
    rm: (ask) => timeCall(box, ask, 'Bash', { command: 'rm src/named.ts' }, () => rmSync(file)),
    Read: (ask) => timeCall(box, ask, 'Read', { file_path: file }),
  };
  const samples = new Samples();
  const worker = await warmWorker(box);
  for (let round = 0; round < ROUNDS * 40; round++) {
    const enabled = round % 2 === 0;
    put(join(box.home, '.claude/belay.json'), JSON.stringify({ undo: { enabled } }));
    put(file, text());
    for (const [name, run] of Object.entries(calls)) samples.add(`${name} ${enabled}`, await run(worker.ask));
  }
  worker.close();
  rmSync(join(box.home, '.claude/belay.json'));
  const rows = Object.keys(calls).map((name) => {
    const [on, off] = [samples.median(`${name} true`), samples.median(`${name} false`)];
    return [name, ...[on, off, on - off].map((ms) => ms.toFixed(2))];
  });
  printTable(
    'Milliseconds for a call that names its file, by the worker',
    ['Call', 'With undo', 'Without', 'Added'],
    rows,
  );
}

async function inClaudeCode(box: Box): Promise<void> {
  const { 'empty Node hook': _, ...contenders } = wirings();
  const samples = new Samples();
  const turns = Array.from({ length: 9 }, () => call('Bash', ANYWHERE));
  for (let round = 0; round < Math.min(ROUNDS, 3); round++) {
    for (const [name, plugins] of Object.entries(contenders)) {
      const { timings, results } = await runClaude(box, turns, { plugins, hookEvents: false });
      if (results.filter(({ isError }: { isError: boolean }) => !isError).length !== turns.length)
        throw new Error(`A call did not go through under ${name}`);
      for (let at = 1; at < turns.length; at++) samples.add(name, timings[at + 1].arrivedAt - timings[at].repliedAt);
    }
  }
  const rows = Object.keys(contenders).map((name) => [name, samples.median(name) - samples.median('nothing')]);
  printTable(
    'Milliseconds added in Claude Code to a command that needs a whole snapshot',
    ['Wiring', 'ms'],
    rows.slice(1),
  );
}

/** Whether a call or a prompt gets slower as a session's history grows. */
async function longSession(box: Box): Promise<void> {
  const worker = await warmWorker(box);
  const prompt = { hook_event_name: 'UserPromptSubmit', session_id: 'bench', cwd: box.project, prompt: 'Go on.' };
  const rows = [];
  let samples = new Samples();
  for (let step = 1; step <= STEPS; step++) {
    const [file_path, content] = [join(box.project, `src/step${step % 200}.ts`), `// ${step}\n`];
    samples.add(
      'Write',
      await timeCall(box, worker.ask, 'Write', { file_path, content }, () => put(file_path, content)),
    );
    if (step % 50 !== 0) continue;
    samples.add('Command', await timeCall(box, worker.ask, 'Bash', ANYWHERE));
    samples.add('Prompt', await timed(() => worker.ask(JSON.stringify(prompt))));
    if (step % 1000 !== 0) continue;
    rows.push([String(step), ...['Write', 'Command', 'Prompt'].map((name) => samples.median(name))]);
    samples = new Samples();
  }
  worker.close();
  printTable('Milliseconds in a long session, by the worker', ['Steps', 'Write', 'Command', 'Prompt'], rows);
}

printMachine();
const box = makeBox(FILES);
const rows = [await snapshots(`${FILES} files`, box, true)];
await namedCalls(box);
await inClaudeCode(box);
if (process.argv.includes('--long')) await longSession(makeBox());
for (const count of [Math.floor(FILES / 30), Math.floor(FILES / 3)]) {
  rows.push(await snapshots(`${FILES} files, ${count} changed`, change(box, count), false));
}
if (process.argv.includes('--huge')) {
  const huge = makeBox(150_000);
  rows.push(await snapshots('150000 files', huge, true));
  rows.push(await snapshots('150000 files, 5000 changed', change(huge, 5000), false));
}
const head = [
  'First, ms',
  'Store, MB',
  'Later, ms',
  'Worker, MB',
  'Shadow first, ms',
  'Shadow, MB',
  'Shadow later, ms',
];
printTable('Whole snapshots, with all else that Belay does for the call', ['Repository', ...head], rows);
