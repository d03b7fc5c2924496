import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { localDay } from '../src/lib/text.ts';
import { median, printMachine, printTable } from './support/figures.ts';
import { EVERYDAY_COMMANDS } from './support/inputs.ts';
import { makeBox, put, ROOT, SCRATCH, sourcePath } from './support/project.ts';

// Times the command on a long history, and on a step that changed many files. The argument is the number of lines in
// each journal.

const LINES = Number(process.argv[2] ?? 1_000_000);
const DAYS = 10;
const PAST_CALLS = LINES / 100;
const FILES = LINES / 200;
const ROUNDS = 3;
const GUARDS = ['secrets-scan', 'push-guard', 'env-guard', 'bash-guard'];

const { home, project, env } = makeBox(FILES);
const commandOf = (index: number): string => EVERYDAY_COMMANDS[index % EVERYDAY_COMMANDS.length] ?? '';

function writeLines(file: string, count: number, entryOf: (index: number) => object): void {
  put(file, '');
  for (let start = 0; start < count; start += 1000) {
    const entries = Array.from({ length: Math.min(1000, count - start) }, (_, index) => entryOf(start + index));
    appendFileSync(file, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }
}

function writeJournal(name: string, fieldsOf: (index: number) => object): void {
  for (let day = DAYS; day > 0; day--) {
    const start = new Date().setHours(0, 0, 0, 0) - day * 86_400_000;
    writeLines(join(home, `.claude/belay/${name}/${localDay(new Date(start))}.jsonl`), LINES / DAYS, (index) => ({
      v: 1,
      time: new Date(start + (index / (LINES / DAYS)) * 80_000_000).toISOString(),
      project,
      ...fieldsOf(index),
    }));
  }
}

const session = crypto.randomUUID();
writeJournal('log', (index) => ({
  session,
  id: `toolu_${index}`,
  ...(index % 2 ? { tool: 'Edit', file: join(project, 'src/app.ts') } : { tool: 'Bash', command: commandOf(index) }),
  outcome: index % 1000 ? 'pass' : 'deny',
}));
writeJournal('telemetry', (index) => ({
  event: 'PreToolUse',
  road: 'worker',
  runs: [...GUARDS, 'audit'].map((hook) => ({ hook, result: 'ran', ms: (index % 997) / 100 })),
}));

// Each call is followed by 4 kB of output, and one in a hundred is stopped.
writeLines(join(home, '.claude/projects', project.replace(/\W/g, '-'), 'past.jsonl'), PAST_CALLS * 2, (line) => {
  const index = Math.floor(line / 2);
  const edit = { file_path: join(project, 'src/app.ts'), old_string: 'export {};', new_string: 'export const a = 1;' };
  const command = index % 100 ? commandOf(index) : 'git push origin main';
  const call = {
    type: 'tool_use',
    id: index,
    ...(index % 2 ? { name: 'Edit', input: edit } : { name: 'Bash', input: { command } }),
  };
  const content = [line % 2 ? { type: 'tool_result', content: 'output '.repeat(570) } : call];
  return { message: { content }, cwd: project, sessionId: session, timestamp: new Date().toISOString() };
});

/** Sends the events of a command that changes every source file, and changes them in its stead. */
function changeEveryFile(): void {
  const call = {
    session_id: session,
    cwd: project,
    tool_use_id: 'all',
    tool_name: 'Bash',
    tool_input: { command: 'codemod' },
  };
  const send = (hook_event_name: string): unknown => {
    const input = JSON.stringify({ ...call, hook_event_name, tool_response: {} });
    return execFileSync(process.execPath, [join(ROOT, 'dist/belay.cjs')], { input, cwd: project, env });
  };
  send('PreToolUse');
  for (let index = 0; index < FILES; index++) appendFileSync(join(project, sourcePath(index)), '//\n');
  send('PostToolUse');
  send('Stop');
}

// No benchmark's alert reaches the desktop.
put(join(home, '.claude/belay.json'), JSON.stringify({ notify: { enabled: false } }));
changeEveryFile();

const USAGE = join(SCRATCH, 'usage.json');
const REPORTER = put(
  join(SCRATCH, 'usage.cjs'),
  `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(USAGE)}, JSON.stringify(process.resourceUsage())));`,
);

/** Seconds, seconds of CPU, and peak megabytes. */
function measure(args: string): number[] {
  const sink = openSync(devNull, 'w');
  const startedAt = performance.now();
  const argv = ['--require', REPORTER, join(ROOT, 'dist/cli.cjs'), ...args.split(' ')];
  const { status } = spawnSync(process.execPath, argv, { cwd: project, env, stdio: ['ignore', sink, 'inherit'] });
  const seconds = (performance.now() - startedAt) / 1000;
  closeSync(sink);
  if (status !== 0) throw new Error(`belay ${args} exited with ${status}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(USAGE, 'utf8'));
  return [seconds, (userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024];
}

const COMMANDS = [
  'log',
  'log --all --verdict deny',
  'log --file README.md',
  'log --all --json',
  'log --all',
  'stats',
  'replay',
  'undo --list',
  'undo --dry-run',
  'explain ls',
  '--version',
];

printMachine();
printTable(
  `${LINES} lines of log and of telemetry, ${PAST_CALLS} past calls, and a step of ${FILES} files; medians of ${ROUNDS} runs`,
  ['belay', 's', 'CPU s', 'peak MB'],
  COMMANDS.map((args) => {
    const rounds = Array.from({ length: ROUNDS }, () => measure(args));
    return [`\`${args}\``, ...[0, 1, 2].map((column) => median(rounds.map((round) => round[column] ?? Number.NaN)))];
  }),
);
