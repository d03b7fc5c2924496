import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { appendText } from '../../core/state/records.ts';
import { namesIn, statOf } from '../../lib/files.ts';
import { readTail, sizeOf } from '../../lib/lines.ts';
import { digest } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';

const TICKET_BYTES = 32;
/** How far back to look for a call that is tried again: far more calls than fit between the two tries. */
const RECENT_BYTES = 4096 * TICKET_BYTES;
const RETURNED = /^returned-(\d+)$/;

const prefixOf = (call: string): string => `${digest(call).slice(0, 16)} `;

/**
 * A count that is exact among concurrent processes, with no lock for a killed one to leave behind. Each call appends a
 * line of fixed length, and the system puts appends in one order: where the line lands is the call's ticket number.
 */
export class Tally {
  private readonly file: string;

  constructor(private readonly folder: string) {
    this.file = join(folder, 'tickets');
  }

  /** The calls that count, up to and including a ticket. */
  count(upTo: number = Math.floor(sizeOf(this.file) / TICKET_BYTES)): number {
    return upTo - namesIn(this.folder).filter((name) => Number(RETURNED.exec(name)?.[1]) <= upTo).length;
  }

  take(call: string): number {
    // Opening a FIFO would wait for ever.
    if (statOf(this.file)?.isFile() === false) throw new Error(`${this.file} is not a file`);
    const line = `${prefixOf(call)}${randomBytes(7).toString('hex')}\n`;
    const sizeBefore = sizeOf(this.file);
    appendText(this.file, line);
    // The line is not there when the user has just reset the count.
    return this.numberOf(line, sizeBefore) ?? 1;
  }

  /** The ticket that a recent call still holds. */
  heldBy(call: string): number | undefined {
    const ticket = this.numberOf(prefixOf(call), Math.max(0, sizeOf(this.file) - RECENT_BYTES));
    return ticket && !statOf(join(this.folder, `returned-${ticket}`)) ? ticket : undefined;
  }

  /** For a call that lost the race for the last place, and so never ran. */
  giveBack(ticket: number): void {
    this.mark(`returned-${ticket}`);
  }

  /** True for exactly one of the processes that set the same mark. */
  mark(name: string): boolean {
    try {
      writeFileSync(join(this.folder, name), '', { flag: 'wx', mode: 0o600 });
      return true;
    } catch (error) {
      if (codeOf(error) === 'EEXIST' || codeOf(error) === 'ENOENT') return false;
      throw error;
    }
  }

  lastUsed(): Date | undefined {
    return statOf(this.file)?.mtime;
  }

  clear(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private numberOf(text: string, from: number): number | undefined {
    const index = readTail(this.file, from).lastIndexOf(text);
    return index < 0 ? undefined : Math.floor((from + index) / TICKET_BYTES) + 1;
  }
}

export const WARN_AT = 0.8;

export interface Cap {
  name: 'session' | 'daily';
  limit: number;
  tally: Tally;
}

interface Spending {
  /** The cap that has no room for the call. The call then counts against none. */
  full?: Cap;
  /** The caps of which this call is the first to use 80% or more. */
  nearlyFull: (Cap & { used: number })[];
}

/**
 * Counts one call against every cap, or against none. Give the narrowest cap first: a call that it refuses then never
 * holds a place, even for a moment, that another session could have had.
 */
export function spend(caps: readonly Cap[], call: string, retried: boolean): Spending {
  const held = caps.map((cap) => ({ cap, ticket: retried ? cap.tally.heldBy(call) : undefined, used: 0 }));
  const refuse = (full: Cap): Spending => {
    for (const { cap, ticket } of held) if (ticket) cap.tally.giveBack(ticket);
    return { full, nearlyFull: [] };
  };

  // Looking first keeps an agent that tries again and again from growing the files.
  const spent = held.find(({ cap, ticket }) => !ticket && cap.tally.count() >= cap.limit);
  if (spent) return refuse(spent.cap);
  for (const place of held) {
    const { tally, limit } = place.cap;
    place.ticket ??= tally.take(call);
    place.used = tally.count(place.ticket);
    if (place.used > limit) return refuse(place.cap);
  }
  const high = held.filter(({ cap, used }) => used >= cap.limit * WARN_AT && cap.tally.mark(`warned-${cap.limit}`));
  return { nearlyFull: high.map(({ cap, used }) => ({ ...cap, used })) };
}
