import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type * as Fs from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { NEUTRAL_FOLDER } from '../../lib/process/neutral-folder.ts';
import { asOrphan } from '../../lib/process/orphan.ts';
import { deliver, type Post, RETRY_POLICY, type RetryPolicy } from '../../lib/webhooks/deliver.ts';
import type { Context } from '../context.ts';
import { journalFile } from './journal.ts';
import { type LogEntry, logFolder } from './log.ts';

type SenderProcess = ChildProcessByStdio<Writable, Readable | null, null>;

interface DeliveryJob {
  posts: Post[];
  retryPolicy: RetryPolicy;
  /** Where a failure is logged, and its log entry, which still lacks the time and the cause. Without this, it is printed. */
  log?: { folder: string; file: string; failure: LogEntry };
}

/** The whole program of the detached process. Like `deliver`, it can use nothing from outside itself. */
async function sendAll(send: typeof deliver, fs: typeof Fs): Promise<void> {
  const { posts, retryPolicy, log }: DeliveryJob = JSON.parse(fs.readFileSync(0, 'utf8'));
  const faults = await Promise.all(posts.map((post) => send(post, retryPolicy)));
  const fault = faults.find(Boolean);
  if (!fault) return;
  if (!log) return void fs.writeSync(1, fault);
  const { folder, file, failure } = log;
  const entry = { ...failure, time: new Date().toISOString(), message: `${failure.message}: ${fault}` };
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  fs.appendFileSync(file, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
}

/**
 * The program is passed as text, because a bundle that was copied alone has no second file to start. The URLs go by
 * standard input, which other users cannot list as they can a command line.
 */
async function startSender(job: DeliveryJob, env: NodeJS.ProcessEnv): Promise<SenderProcess> {
  const args = ['-e', `(${sendAll})(${deliver}, require('node:fs'))`];
  const [program, words] = job.log ? asOrphan(process.execPath, args) : [process.execPath, args];
  const child = spawn(program, words, {
    // Not the project's folder, which may be deleted meanwhile.
    cwd: NEUTRAL_FOLDER,
    env: { NODE_USE_ENV_PROXY: '1', ...env },
    stdio: ['pipe', job.log ? 'ignore' : 'pipe', 'ignore'],
    detached: true,
    windowsHide: true,
  }) as SenderProcess;
  const shellEnded = program === process.execPath ? undefined : new Promise((resolve) => child.on('exit', resolve));
  await new Promise<void>((resolve, reject) => {
    child.on('error', reject);
    child.stdin.on('error', reject).end(JSON.stringify(job), resolve);
  });
  await shellEnded;
  return child;
}

/** Hands requests to a process that outlives Claude Code, and returns as soon as it has them. */
export async function sendDetached(posts: Post[], hook: string, message: string, context: Context): Promise<void> {
  const { place, session, host } = context;
  const folder = logFolder(place);
  const failure: LogEntry = {
    v: 1,
    time: '',
    project: place.mainProject,
    session,
    host: host.id,
    outcome: 'failure',
    hook,
    message,
  };
  const log = { folder, file: journalFile(folder), failure };
  (await startSender({ posts, retryPolicy: RETRY_POLICY, log }, place.env)).unref();
}

/** Sends a request by the same process, with one try, and returns why it failed. */
export async function sendAndWait(post: Post, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const child = await startSender({ posts: [post], retryPolicy: { ...RETRY_POLICY, waitsMs: [] } }, env);
  let fault = '';
  child.stdout?.on('data', (chunk) => {
    fault += chunk;
  });
  const code = await new Promise((resolve) => child.on('close', resolve));
  return fault || (code === 0 ? undefined : `the process that sends it failed (exit code ${code})`);
}
