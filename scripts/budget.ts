import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { clearUnfinished, noteUnfinished } from '../src/core/state/unfinished.ts';
import { strictestOf, type Verdict } from '../src/core/verdict.ts';
import { countCall, countCost, hasDollarLimit, type Limit, withoutCallsLeft } from '../src/hooks/budget/limits.ts';
import { forgetPastDays } from '../src/hooks/budget/tallies.ts';

const named = ({ name, limit }: Limit): string => `the ${name} budget of ${limit}`;

function refusal(full: Limit, { host }: Context): Verdict {
  const rule = `budget/${full.name}`;
  const renewal = full.name === 'daily' ? 'at midnight' : 'with a new session';
  return {
    action: 'deny',
    endsRun: true,
    rule,
    toAgent: `You have used up ${named(full)}. Make no more calls: tell the user what is done and what is left. (Belay: ${rule})`,
    toUser: `Belay: ${named(full)} is used up. It resets ${renewal}. To continue now, type: ${host.command('budget reset')}`,
  };
}

function warning({ name, used, limit }: Limit): Verdict {
  const note = `the ${name} budget is at ${used} of ${limit}.`;
  return {
    action: 'warn',
    rule: `budget/${name}`,
    toAgent: `Belay: ${note} Do what matters most first.`,
    toUser: `Belay: ${note}`,
  };
}

/** Once in a session. */
function noEstimate({ host, recall, remember }: Context): Verdict | undefined {
  if (recall()) return undefined;
  remember({ toldOfNoEstimate: true });
  return {
    toUser: `Belay: your budget in dollars does not apply in this session, because ${host.name} gives Belay no estimate of the cost. Dollar limits need Belay's plugin in Claude Code 2.1.287 or later. You can still limit the number of calls with budget.session and budget.daily.`,
  };
}

export default defineHook({
  name: 'budget',
  summary: 'Caps the tool calls or the cost of a day or a session. It warns at 80%, and ends the run at the limit.',
  stage: 'gate',
  needs: ['daily', 'session', 'dailyDollars', 'sessionDollars'],
  settings: {
    daily: {
      description: 'Maximum tool calls per local day, across all projects.',
      type: 'integer',
      minimum: 0,
      loosens: 'when-larger',
    },
    session: {
      description: 'Maximum tool calls per session, including subagents.',
      type: 'integer',
      minimum: 0,
      loosens: 'when-larger',
    },
    dailyDollars: {
      description: 'Maximum US dollars per local day, across all projects, as Claude Code estimates them.',
      type: 'number',
      minimum: 0,
      loosens: 'when-larger',
    },
    sessionDollars: {
      description: 'Maximum estimated US dollars per session, including subagents.',
      type: 'number',
      minimum: 0,
      loosens: 'when-larger',
    },
  },
  needsCost: (settings) => hasDollarLimit(settings),
  on: {
    start: (_, { place }) => void forgetPastDays(place),
    prompt({ cost, isScheduled }, context) {
      // The user may have reset the count since a turn that was interrupted.
      clearUnfinished('budget', context);
      const { full } = countCost(cost, 'prompt', context);
      // The user's own prompts always pass. A timer would go on paying for one request after another.
      const spent = isScheduled && (full ?? withoutCallsLeft(context));
      if (spent) return refusal(spent, context);
      return cost === undefined && hasDollarLimit(context.settings) ? noEstimate(context) : undefined;
    },
    call(call, context) {
      // Skills and mentions stay free, so that the user can always reach the command that resets the count.
      if (call.origin) return;
      const isDenied = strictestOf(context.verdicts)?.action === 'deny';
      const money = countCost(call.cost, isDenied ? 'quiet' : 'call', context);
      const calls = isDenied || money.full ? undefined : countCall(call, context);
      const full = money.full ?? calls?.full;
      if (!full) return [...money.nearlyFull, ...(calls?.nearlyFull ?? [])].map(warning);
      const message = `${context.host.agentName} has used up ${named(full)}.`;
      noteUnfinished('budget', { message, isShown: true }, context);
      return refusal(full, context);
    },
    stop: ({ cost }, context) => void countCost(cost, 'quiet', context),
  },
});
