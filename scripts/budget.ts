import { defineHook } from '../src/core/hook.ts';
import type { Host } from '../src/core/host.ts';
import { clearUnfinished, noteUnfinished } from '../src/core/state/unfinished.ts';
import { strictestOf, type Verdict } from '../src/core/verdict.ts';
import { dayTally, forgetPastDays, sessionTally } from '../src/hooks/budget/tallies.ts';
import { type Cap, spend } from '../src/hooks/budget/tally.ts';
import { plural } from '../src/lib/text.ts';

const named = ({ name, limit }: Cap): string => `the ${name} budget of ${plural(limit, 'tool call')}`;

function refusal(cap: Cap, host: Host): Verdict {
  const rule = `budget/${cap.name}`;
  const renewal = cap.name === 'daily' ? 'at midnight' : 'with a new session';
  return {
    action: 'deny',
    rule,
    toAgent: `You have used up ${named(cap)}. Make no more calls: tell the user what is done and what is left. (Belay: ${rule})`,
    toUser: `Belay: ${named(cap)} is used up. It starts again ${renewal}. To go on now, type: ${host.command('budget reset')}`,
  };
}

function warning(cap: Cap & { used: number }): Verdict {
  const note = `the ${cap.name} budget is at ${cap.used} of ${plural(cap.limit, 'tool call')}.`;
  return {
    action: 'warn',
    rule: `budget/${cap.name}`,
    toAgent: `Belay: ${note} Do what matters most first.`,
    toUser: `Belay: ${note}`,
  };
}

export default defineHook({
  name: 'budget',
  summary: 'Caps the number of tool calls in a day or a session, and warns once at 80%.',
  stage: 'gate',
  needs: ['daily', 'session'],
  settings: {
    daily: {
      description: 'The most tool calls in one local day, over all projects, sessions and subagents.',
      type: 'integer',
      minimum: 0,
      loosens: 'when-larger',
    },
    session: {
      description: 'The most tool calls in one session, with those of its subagents.',
      type: 'integer',
      minimum: 0,
      loosens: 'when-larger',
    },
  },
  on: {
    start: (_, { place }) => void forgetPastDays(place),
    // The user may have reset the count since a turn that was interrupted.
    prompt: (_, context) => void clearUnfinished('budget', context),
    call(call, context) {
      const { settings, place, session, verdicts } = context;
      // Skills and mentions stay free, so that the user can always reach the command that resets the count.
      if (call.origin || strictestOf(verdicts)?.action === 'deny') return;
      const caps = (['session', 'daily'] as const).flatMap((name) => {
        const limit = settings[name];
        const tally = name === 'daily' ? dayTally(place) : sessionTally(place, session);
        return limit === undefined ? [] : { name, limit, tally };
      });
      const { full, nearlyFull } = spend(caps, `${session}\n${call.id}`, call.retried === true && call.id !== '');
      if (!full) return nearlyFull.map(warning);
      noteUnfinished('budget', { message: `${context.host.agentName} has used up ${named(full)}.` }, context);
      return refusal(full, context.host);
    },
  },
});
