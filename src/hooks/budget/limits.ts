import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { plural } from '../../lib/text.ts';
import { afterReading, dollars, saveSpending, spendingOf, spentToday } from './dollars.ts';
import { dayTally, sessionTally } from './tallies.ts';
import { type Cap, spend, WARN_AT } from './tally.ts';

export type BudgetSettings = Record<'daily' | 'session' | 'dailyDollars' | 'sessionDollars', number | undefined>;
type BudgetContext = Context<BudgetSettings>;

/** One budget, with its amounts as the user reads them. */
export interface Limit {
  name: Cap['name'];
  limit: string;
  used?: string;
}

export interface Standing {
  full?: Limit;
  /** Those that have just reached 80%. */
  nearlyFull: Limit[];
}

const NAMES = ['session', 'daily'] as const;

export const hasDollarLimit = (settings: BudgetSettings): boolean =>
  NAMES.some((name) => settings[`${name}Dollars`] !== undefined);

function capsOf({ settings, place, session }: BudgetContext): Cap[] {
  return NAMES.flatMap((name) => {
    const limit = settings[name];
    const tally = name === 'daily' ? dayTally(place) : sessionTally(place, session);
    return limit === undefined ? [] : { name, limit, tally };
  });
}

const limitOf = ({ name, limit }: Cap): Limit => ({ name, limit: plural(limit, 'tool call') });

export function countCall(call: ToolCall, context: BudgetContext): Standing {
  const isRetry = call.retried === true && call.id !== '';
  const { full, nearlyFull } = spend(capsOf(context), `${context.session}\n${call.id}`, isRetry);
  return {
    full: full && limitOf(full),
    nearlyFull: nearlyFull.map((cap) => ({ ...limitOf(cap), used: `${cap.used}` })),
  };
}

export function withoutCallsLeft(context: BudgetContext): Limit | undefined {
  return capsOf(context).flatMap((cap) => (cap.tally.count() >= cap.limit ? limitOf(cap) : []))[0];
}

/** Takes in the agent's latest estimate. Only a `call` warns: a note is lost beside a denial, and sends the agent back at a stop. */
export function countCost(cost: number | undefined, at: 'prompt' | 'call' | 'quiet', context: BudgetContext): Standing {
  const { settings, place, session } = context;
  if (cost === undefined || !hasDollarLimit(settings)) return { nearlyFull: [] };
  const last = spendingOf(place, session);
  const now = afterReading(last, cost, at === 'prompt');
  const budgets = NAMES.flatMap((name) => {
    const limit = settings[`${name}Dollars`];
    if (limit === undefined) return [];
    const used = name === 'daily' ? spentToday(place, session) + now.onDay : now.session;
    const mark = `${name === 'daily' ? now.day : name} ${limit}`;
    return { limit, used, mark, shown: { name, limit: dollars(limit), used: dollars(used) } };
  });
  const full = budgets.find(({ limit, used }) => used >= limit);
  const isNewlyHigh = ({ limit, used, mark }: (typeof budgets)[number]): boolean =>
    at === 'call' && used >= limit * WARN_AT && !now.warned.includes(mark);
  const high = budgets.filter(isNewlyHigh);
  if (now.reading !== last?.reading || high.length > 0)
    saveSpending(place, session, { ...now, warned: [...now.warned, ...high.map(({ mark }) => mark)] });
  return { full: full?.shown, nearlyFull: high.map(({ shown }) => shown) };
}
