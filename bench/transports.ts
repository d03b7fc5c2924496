// Each hook's work, timed outside Claude Code by both transports, and the worker's memory. No command is ever run.
// `time PATTERN` times only the rows whose names match, and `memory` only weighs the worker.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { startWorker } from '../test/support/worker.ts';
import { printMachine, printTable, Samples } from './support/figures.ts';
import { EVERYDAY_COMMANDS, shellScript, sourceText } from './support/inputs.ts';
import { makeBox, put, ROOT } from './support/project.ts';
import { EMPTY_HOOK, PEER } from './support/wirings.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 11);
const ROWS = new RegExp(process.argv[3] ?? '', 'i');
const box = makeBox(15_000);
execFileSync('sh', ['-ec', 'echo // >> src/app.ts && git commit -qam Change && echo // >> src/app.ts'], {
  cwd: box.project,
  env: box.env,
});
put(join(box.project, 'docs/biome.json'), '{}');
box.env.PATH = `${join(ROOT, 'node_modules/.bin')}:${box.env.PATH}`;
let serial = 0;
const EVENT_NAME = /^\{"hook_event_name":"(\w+)/;

const event = (name: string, fields: object): string =>
  JSON.stringify({
    hook_event_name: name,
    session_id: 'bench',
    cwd: box.project,
    tool_use_id: `toolu_${serial++}`,
    ...fields,
  });
const before = (tool_name: string, tool_input: object): string => event('PreToolUse', { tool_name, tool_input });
const bash = (command: string): string => before('Bash', { command });
const write = (content: string): string => before('Write', { file_path: join(box.project, 'src/new.ts'), content });
const output = (stdout: string): string =>
  event('PostToolUse', { tool_name: 'Bash', tool_input: { command: 'ls' }, tool_response: { stdout } });
const readOutput = (filePath: string, content: string): string =>
  event('PostToolUse', {
    tool_name: 'Read',
    tool_input: { file_path: filePath },
    tool_response: { type: 'text', file: { filePath, content } },
  });
function saved(file: string, content: string): string {
  const tool_input = { file_path: put(join(box.project, file), content), content };
  runScript(event('PostToolUse', { tool_name: 'Write', tool_input }), join(ROOT, 'dist/belay.cjs'), 'PostToolUse');
  return event('PostToolBatch', {});
}
const stop = (): string => event('Stop', { last_assistant_message: `Done ${serial}.` });
const [small, large, huge] = [2000, 1e6, 1e7].map(sourceText) as [string, string, string];

const EVENTS: Record<string, () => string> = {
  Read: () => before('Read', { file_path: join(box.project, 'src/app.ts') }),
  'Bash, one line': () => bash(EVERYDAY_COMMANDS[serial % EVERYDAY_COMMANDS.length] ?? ''),
  'Bash, 200 lines': () => bash(shellScript(200)),
  'Bash, 2,000 lines': () => bash(shellScript(2000)),
  'Write, 2 kB': () => write(small),
  Edit: () => before('Edit', { file_path: join(box.project, 'src/app.ts'), old_string: '//', new_string: '// Note' }),
  'Write, 1 MB': () => write(large),
  'Write, 10 MB': () => write(huge),
  'git commit -a': () => bash('git commit -am Change'),
  'git push': () => bash('git push'),
  'rm -rf of 100 clean files': () => bash('rm -rf packages/p7'),
  'Output, 2 kB': () => output(small),
  'Output of a Read, 2 kB': () => readOutput(join(box.project, 'src/app.ts'), small),
  'Output, 1 MB': () => output(large),
  Prompt: () => event('UserPromptSubmit', { prompt: small }),
  Start: () => event('SessionStart', { source: 'startup' }),
  Stop: stop,
  'Bash, with a budget': () => bash('ls src'),
  'Batch, size-guard': () => saved('AGENTS.md', small),
  'Batch, format by Biome': () => saved('docs/saved.ts', `export const   value = ${serial}`),
  'Batch, a check of `true`': () => saved('src/saved.ts', small),
  'Stop, a gate of `true`': () => saved('src/saved.ts', small + serial) && stop(),
};

/** The hooks that are off by default are set up for their own rows. */
const SETTINGS: Record<string, object> = {
  'Bash, with a budget': { budget: { daily: 1e9 } },
  'Batch, size-guard': { 'size-guard': { debounceSeconds: 0 } },
  'Batch, format by Biome': { format: { debounceSeconds: 0 } },
  'Batch, a check of `true`': { check: { debounceSeconds: 0, commands: [{ command: 'true' }] } },
  'Stop, a gate of `true`': { 'stop-gate': { command: 'true' } },
};

function setUpFor(name: string): void {
  const file = join(box.home, '.claude/belay.json');
  // No benchmark's alert reaches the desktop.
  const settings = name.startsWith('Stop') ? { notify: { via: 'terminal' }, ...SETTINGS[name] } : SETTINGS[name];
  if (settings) put(file, JSON.stringify(settings));
  else rmSync(file, { force: true });
}

function runScript(input: string, ...args: string[]): void {
  const { status, stderr } = spawnSync(process.execPath, args, {
    input,
    cwd: box.project,
    env: { ...box.env, CLAUDE_PROJECT_DIR: box.project },
  });
  if (status !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
}

async function timeEvents(): Promise<void> {
  const worker = startWorker(box);
  const transports: Record<string, (input: string) => unknown> = {
    'Empty Node hook': (input) => runScript(input, EMPTY_HOOK),
    'cc-safety-net': (input) => runScript(input, PEER, 'hook', '--coding-cli'),
    Script: (input) => runScript(input, join(ROOT, 'dist/belay.cjs'), EVENT_NAME.exec(input)?.[1] ?? ''),
    Worker: worker.ask,
  };
  const rows = [];
  for (const [name, make] of Object.entries(EVENTS)) {
    if (!ROWS.test(name)) continue;
    setUpFor(name);
    const samples = new Samples();
    for (let round = 0; round < ROUNDS; round++) {
      for (const [transport, answer] of Object.entries(transports)) {
        const input = make();
        if (transport === 'cc-safety-net' && EVENT_NAME.exec(input)?.[1] !== 'PreToolUse') continue;
        const startedAt = performance.now();
        await answer(input);
        samples.add(transport, performance.now() - startedAt);
      }
    }
    const ratio = samples.median('Script') / samples.median('Empty Node hook');
    rows.push([name, ...Object.keys(transports).map((transport) => samples.median(transport) || ''), ratio.toFixed(2)]);
  }
  worker.close();
  printTable('Milliseconds to answer one event', ['Event', ...Object.keys(transports), 'Script to empty'], rows);
}

async function weighWorker(): Promise<void> {
  setUpFor('Read');
  const worker = startWorker(box);
  const mix = ['Read', 'Bash, one line', 'Write, 2 kB', 'Output, 2 kB'];
  const rare: Record<number, string> = { 0: 'Bash, 200 lines', 1: 'Prompt' };
  const rows = [];
  for (let count = 1; count <= 40_000; count++) {
    await worker.ask(EVENTS[rare[count % 100] ?? mix[count % mix.length] ?? '']?.());
    if (count % 10_000 !== 0) continue;
    rows.push([String(count), Number(execFileSync('ps', ['-o', 'rss=', '-p', String(worker.child.pid)])) / 1024]);
  }
  worker.close();
  printTable("The worker's resident memory", ['Events', 'MB'], rows);
}

printMachine();
if (process.argv[2] !== 'memory') await timeEvents();
if (process.argv[2] !== 'time') await weighWorker();
