import { readSync, writeSync } from 'node:fs';
import { wireEventOf } from '../../hosts/claude-code/events.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { codeOf, type Fields, messageOf } from '../../lib/values.ts';
import type { Hook } from '../hook.ts';
import { EVENT_MEGABYTES, eventTooLarge, respond } from './respond.ts';

/** Repeats a read or write that found its pipe not ready. Streams would do this, but take milliseconds to load. */
function patiently(transfer: () => number): number {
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
    const count = patiently(() => readSync(0, buffer));
    if (count === 0) return new TextDecoder().decode(Buffer.concat(pieces));
    pieces.push(Buffer.from(buffer.subarray(0, count)));
    size += count;
  }
  throw eventTooLarge();
}

function print(descriptor: number, text: string): void {
  const bytes = Buffer.from(`${text}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += patiently(() => writeSync(descriptor, bytes, sent));
}

/** Runs hooks as a command hook: the event on standard input, the reply on standard output. */
export async function runScript(hooks: readonly Hook[], onEvent?: (event: Fields) => void): Promise<void> {
  const wiredTo = wireEventOf(process.argv[2]) && process.argv[2];
  try {
    const { event, reply, finish } = await respond({
      hooks,
      read: readEvent,
      wiredTo,
      env: process.env,
      road: 'script',
    });
    if (reply) print(1, JSON.stringify(reply));
    finish();
    onEvent?.(event);
    // A handler that ran out of time may still hold the process open.
    process.exit(0);
  } catch (error) {
    const stops = wireEventOf(wiredTo ?? 'PreToolUse')?.guarded && hooks.some((hook) => hook.rules);
    print(2, `Belay failed: ${messageOf(error)}. The user can run /belay:doctor.`);
    process.exit(stops ? 2 : 1);
  }
}
