import type { Tally } from './tally.ts';

const WARN_AT = 0.8;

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
