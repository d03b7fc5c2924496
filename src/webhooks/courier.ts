import { spawn } from 'node:child_process';
import type * as Fs from 'node:fs';
import { dirname } from 'node:path';
import type { Context } from '../hooks/context.ts';
import { journalFile } from '../state/journal.ts';
import { type LogEntry, logFolder } from '../state/log.ts';
import { deliver, PATIENCE, type Patience, type Post } from './deliver.ts';

interface Errand {
  posts: Post[];
  patience: Patience;
  logFolder: string;
  logFile: string;
  /** The log's entry in case of failure, but for its time and the end of its message. */
  failure: LogEntry;
}

/** The whole program of the detached process. Like `deliver`, it can use nothing from outside itself. */
async function courier(send: typeof deliver, fs: typeof Fs): Promise<void> {
  const { posts, patience, logFolder, logFile, failure }: Errand = JSON.parse(fs.readFileSync(0, 'utf8'));
  const faults = await Promise.all(posts.map((post) => send(post, patience)));
  const fault = faults.find(Boolean);
  if (!fault) return;
  const entry = { ...failure, time: new Date().toISOString(), message: `${failure.message}: ${fault}` };
  fs.mkdirSync(logFolder, { recursive: true, mode: 0o700 });
  fs.appendFileSync(logFile, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
}

/**
 * Hands requests to a process that outlives Claude Code, and returns as soon as it has them. Its program is passed as
 * text, because a bundle that was copied alone has no second file to start. The URLs go by standard input, which
 * other users cannot list as they can a command line.
 */
export function sendDetached(posts: Post[], hook: string, message: string, { place, session }: Context): Promise<void> {
  const folder = logFolder(place);
  const failure: LogEntry = { v: 1, time: '', project: place.mainProject, session, outcome: 'failure', hook, message };
  const errand: Errand = { posts, patience: PATIENCE, logFolder: folder, logFile: journalFile(folder), failure };
  const child = spawn(process.execPath, ['-e', `(${courier})(${deliver}, require('node:fs'))`], {
    // Not the project's folder, which may be deleted meanwhile.
    cwd: dirname(process.execPath),
    env: { NODE_USE_ENV_PROXY: '1', ...place.env },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  child.unref();
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.stdin.on('error', reject).end(JSON.stringify(errand), resolve);
  });
}
