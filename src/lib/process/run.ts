import { type ChildProcess, spawn } from 'node:child_process';
import { statOf } from '../files.ts';
import { MEGABYTE } from '../limits.ts';
import { Capture } from './capture.ts';
import { type Command, invocationOf } from './invocation.ts';
import { endTree, killOnExit } from './tree.ts';

export interface RunOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** Standard input, which is otherwise empty. */
  input?: Buffer | string;
  /** Keeps standard input open until the output matches, for a server that stops when it closes. */
  openUntil?: RegExp;
  /** How much of standard output is kept whole. One megabyte, unless stated. */
  megabytes?: number;
}

export interface Ending {
  /** `missing`: it could not be started. */
  status: 'passed' | 'failed' | 'timed-out' | 'crashed' | 'missing';
  /** Completes a sentence that starts with the command's name: `timed out after 60 s`. */
  how: string;
}

interface RunResult extends Ending {
  stdout: Buffer;
  /** Whether the middle of `stdout` was dropped. */
  isCut: boolean;
  stderr: string;
  /** Both streams, in the order in which they came. */
  output: string;
}

const MESSAGE_BYTES = 64 * 1024;
/** How long to wait for the pipes of a command that has ended: a daemon that it started may hold them for ever. */
const DRAIN_MS = 500;
/** A shell reports its command's death as 128 plus the signal: ILL, TRAP, ABRT, BUS, FPE, KILL, SEGV and TERM. */
const SIGNAL_EXIT_CODES = [132, 133, 134, 135, 136, 137, 139, 143];
/** Not executable and not found, as sh and cmd.exe report them. */
const NOT_STARTED = [126, 127, 9009];

export const timedOut = (ms: number): Ending => ({
  status: 'timed-out',
  how: `timed out after ${Math.round(ms / 100) / 10} s`,
});

function endingOf(code: number | null, signal: string | null): Ending {
  if (code === null) return { status: 'crashed', how: `crashed (${signal})` };
  if (code === 0) return { status: 'passed', how: 'passed' };
  if (SIGNAL_EXIT_CODES.includes(code)) return { status: 'crashed', how: `crashed (signal ${code - 128})` };
  if (NOT_STARTED.includes(code)) return { status: 'missing', how: `could not be started (exit code ${code})` };
  return { status: 'failed', how: `failed (exit code ${code})` };
}

function awaitEnd(child: ChildProcess, timeoutMs: number): Promise<Ending> {
  return new Promise((resolve) => {
    child.on('error', ({ message }) => resolve({ status: 'missing', how: `could not be started (${message})` }));
    const { pid } = child;
    if (pid === undefined) return;
    const endLeftovers = killOnExit(pid);
    const onExit = (code: number | null, signal: string | null): void => {
      clearTimeout(timer);
      endLeftovers();
      const finish = (): void => resolve(endingOf(code, signal));
      child.once('close', finish);
      setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
    };
    const timer = setTimeout(async () => {
      child.off('exit', onExit);
      await endTree(pid);
      endLeftovers();
      resolve(timedOut(timeoutMs));
    }, timeoutMs);
    child.once('exit', onExit);
  });
}

/** Runs a command to its end or its timeout. Nothing that it started in its process group outlives it, or Belay. */
export async function run(command: Command, options: RunOptions): Promise<RunResult> {
  // Node would report that the program is missing.
  if (!statOf(options.cwd)?.isDirectory()) {
    const how = `could not be started (there is no folder ${options.cwd})`;
    return { status: 'missing', how, stdout: Buffer.alloc(0), isCut: false, stderr: '', output: '' };
  }
  const { program, args, env, windowsVerbatimArguments } = invocationOf(command);
  const child = spawn(program, args, {
    cwd: options.cwd,
    env: { ...options.env, ...env },
    stdio: [options.input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
    windowsVerbatimArguments,
  });
  const stdout = new Capture((options.megabytes ?? 1) * MEGABYTE);
  const stderr = new Capture(MESSAGE_BYTES);
  const output = new Capture(MESSAGE_BYTES);
  child.stdout?.on('data', (chunk) => stdout.add(chunk)).on('data', (chunk) => output.add(chunk));
  child.stderr?.on('data', (chunk) => stderr.add(chunk)).on('data', (chunk) => output.add(chunk));
  // A command is free not to read its input.
  child.stdin?.on('error', () => {}).write(options.input);
  const { openUntil } = options;
  if (openUntil) child.stdout?.on('data', () => openUntil.test(stdout.bytes().toString()) && child.stdin?.end());
  else child.stdin?.end();

  const ending = await awaitEnd(child, options.timeoutMs);
  for (const stream of child.stdio) stream?.destroy();
  return {
    ...ending,
    stdout: stdout.bytes(),
    isCut: stdout.isCut,
    stderr: stderr.bytes().toString(),
    output: output.bytes().toString(),
  };
}
