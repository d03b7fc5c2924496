import { execFile } from 'node:child_process';
import {
  closeSync,
  constants,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { orUndefined } from '../../lib/values.ts';

/** Making a pipe takes a process, so many are made at once. The fewest that are kept free serve one large batch of calls. */
const BATCH = 32;
const FEWEST_FREE = 16;
const { O_NONBLOCK, O_RDWR, O_WRONLY } = constants;

/** The tools that the relay starts are the system's, whatever the agent's PATH begins with. */
export const systemEnv = (): NodeJS.ProcessEnv => ({ PATH: `/usr/bin:/bin:${process.env.PATH}` });

/** Makes named pipes and opens them, each under its own name only once it is open. Rejects where there can be none. */
export async function openPipes(files: string[]): Promise<number[]> {
  const drafts = files.map((file) => `${file}.new`);
  await new Promise((resolve, reject) =>
    execFile('mkfifo', ['-m', '600', ...drafts], { cwd: '/', env: systemEnv() }, (error) =>
      error ? reject(error) : resolve(undefined),
    ),
  );
  return files.map((file) => {
    const descriptor = openSync(`${file}.new`, O_RDWR | O_NONBLOCK);
    renameSync(`${file}.new`, file);
    return descriptor;
  });
}

/** A slot that a hook has filled. Its files are gone from the disk by now, and only the hook and the worker hold them. */
export interface Slot {
  /** What the hook wrote of itself: its wiring, its folder and its variables. */
  details: string;
  event: Buffer;
  /** Records that the call may be logged and counted from here on, so that a script that takes over does neither again. */
  begin(): void;
  /** Tells the hook that the worker is at work. False if the hook has ended. */
  keepWaiting(): boolean;
  /** `pass` stands for an empty reply, and `skip` leaves the event to the script. */
  close(verdict: 'pass' | 'text' | 'skip', text?: string): void;
}

/** The length of a reply file's first line. */
const HEAD = 'wait\n'.length;

/** The pipes on which hooks wait. Each serves one event, so that no hook can get the answer to another. */
export class Slots {
  private readonly free = new Map<string, number>();
  private made = 0;
  private isFilling = false;

  constructor(private readonly folder: string) {}

  async fill(): Promise<void> {
    if (this.isFilling || this.free.size > FEWEST_FREE) return;
    this.isFilling = true;
    const names = Array.from({ length: BATCH }, () => String(this.made++));
    const pipes = await openPipes(names.map((name) => join(this.folder, `${name}.pipe`)));
    for (const [index, pipe] of pipes.entries()) this.free.set(names[index] ?? '', pipe);
    this.isFilling = false;
  }

  /** Undefined unless a hook has filled the slot. Anything can be written to the pipe that names it. */
  take(name: string): Slot | undefined {
    const held = this.free.get(name);
    const fileOf = (kind: string): string => join(this.folder, `${name}.${kind}`);
    const event = held === undefined ? undefined : orUndefined(() => readFileSync(fileOf('event')));
    if (held === undefined || !event) return undefined;
    this.free.delete(name);
    const reply = openSync(fileOf('reply'), 'r+');
    // With only the writing end held, a write fails once the hook has gone.
    const pipe = openSync(fileOf('pipe'), O_WRONLY | O_NONBLOCK);
    closeSync(held);
    // The reply file stays until the answer, as the supervisor's sign that a hook waits.
    for (const kind of ['pipe', 'event']) unlinkSync(fileOf(kind));
    const signal = (word: string): boolean => orUndefined(() => writeSync(pipe, `${word}\n`)) !== undefined;
    return {
      details: readFileSync(reply, 'utf8').slice(HEAD),
      event,
      begin: () => void writeSync(reply, 'work', 0),
      keepWaiting: () => signal('busy'),
      close(verdict, text = '') {
        unlinkSync(fileOf('reply'));
        ftruncateSync(reply, HEAD);
        const bytes = Buffer.from(text);
        // The first line goes last, so that a hook never takes a part of a reply for the whole.
        const isWhole = writeSync(reply, bytes, 0, bytes.length, HEAD) === bytes.length;
        writeSync(reply, isWhole ? verdict : 'skip', 0);
        signal('done');
        for (const descriptor of [reply, pipe]) closeSync(descriptor);
      },
    };
  }
}
