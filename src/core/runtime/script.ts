import { readSync, writeSync } from 'node:fs';
import { MEGABYTE } from '../../lib/limits.ts';
import { codeOf, messageOf } from '../../lib/values.ts';
import { isGuard } from '../hook.ts';
import { chooseHost } from './choose-host.ts';
import { EVENT_MEGABYTES, eventTooLarge, type Response, type Runtime, respond } from './respond.ts';

/** Repeats a read or write that found its pipe not ready. Streams would do this, but take milliseconds to load. */
function retryingWhileBusy(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readEvent(): string {
  const pieces: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (let size = 0; size < EVENT_MEGABYTES * MEGABYTE; ) {
    const count = retryingWhileBusy(() => readSync(0, buffer));
    if (count === 0) return new TextDecoder().decode(Buffer.concat(pieces));
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  throw eventTooLarge();
}

function print(descriptor: number, text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += retryingWhileBusy(() => writeSync(descriptor, bytes, sent));
}

/** Runs hooks as a command hook: the event on standard input, the reply on standard output. */
export async function runScript(runtime: Runtime, onResponse?: (response: Response) => void): Promise<void> {
  const { env } = process;
  const wiredTo = process.argv[2];
  try {
    const response = await respond(runtime, { read: readEvent, wiredTo, env, transport: 'script' });
    for (const line of [response.reply ?? []].flat()) print(1, JSON.stringify(line));
    response.finish();
    onResponse?.(response);
    // A handler that ran out of time may still hold the process open.
    process.exit(0);
  } catch (error) {
    const { host, wiredTo: event } = chooseHost(runtime.hosts, {}, wiredTo, env);
    const stops = host.receive({}, event, env)?.guarded && runtime.hooks.some(isGuard);
    print(2, `Belay failed: ${messageOf(error)}. The user can run ${host.command('doctor')}.`);
    process.exit(stops ? 2 : 1);
  }
}
