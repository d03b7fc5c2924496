import { now } from '../../lib/clock.ts';
import { DeadlineError, withDeadline } from '../../lib/deadline.ts';
import { LimitError, TooMuchWork, withAllowance } from '../../lib/limits.ts';
import { messageOf } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { Context } from '../context.ts';
import { type Hook, isGuard } from '../hook.ts';
import type { Host } from '../host.ts';
import type { Match, Rule } from '../rule.ts';
import type { Verdict } from '../verdict.ts';
import type { Exchange } from './exchange.ts';
import { failureOf } from './handlers.ts';
import type { Setup } from './setup.ts';

const DEADLINE_MS = 10_000;

/** The verdict of a guard that could not reach one. */
export function undecided(error: unknown, { command }: Host, guard?: string): Verdict {
  const message = messageOf(error);
  const advice = error instanceof LimitError ? 'Do it in smaller steps.' : 'If it happens again, tell the user.';
  const wayOut = guard ? command(`off ${guard}`) : 'an empty file .claude/hooks/disabled';
  return {
    action: 'deny',
    toAgent: `Belay could not check this call, so it was stopped: ${message}. ${advice}`,
    toUser: `Belay stopped a call that it could not check: ${message}. See ${command('doctor')}. The way out is ${wayOut}.`,
    failure: { message, timedOut: error instanceof DeadlineError },
  };
}

function* answersOf(rule: Rule, call: ToolCall, context: Context): Generator<string | Match | undefined> {
  // A user's rule with a misspelt `match` would otherwise pass everything.
  if (!rule.match && !rule.matchCall) throw new Error(`the rule ${rule.id} has neither match nor matchCall`);
  const effects = rule.remoteFiles ? call.effectsWithRemoteFiles() : call.effects();
  for (const effect of effects) yield rule.match?.(effect, context, call);
  yield rule.matchCall?.(effects, context, call);
}

/** The rule's strictest match. */
function matchOf(rule: Rule, call: ToolCall, context: Context): Match | undefined {
  let first: Match | undefined;
  for (const found of answersOf(rule, call, context)) {
    const match = typeof found === 'string' ? { what: found } : found;
    if (match && (match.action ?? rule.action) === 'deny') return match;
    first ??= match;
  }
  return first;
}

function verdictOf(hook: Hook, rule: Rule, match: Match, setup: Setup): Verdict {
  const id = `${hook.name}/${rule.id}`;
  const chosen = setup.settingsOf(hook.name).rules[rule.id];
  const wanted = chosen && chosen !== 'off' ? chosen : (match.action ?? rule.action);
  const set = wanted === 'ask' ? setup.settings.asks : wanted;
  const action = set === 'ask' && !setup.host.can.ask ? 'deny' : set;
  const unasked =
    action === set ? '' : ` Only the user can allow it, and ${setup.host.name} cannot ask them: tell them.`;
  const toAgent = `${match.what}. ${match.instead ?? rule.instead}${unasked} (Belay: ${id})`;
  const wayOut = match.wayOut ?? setup.host.command(`off ${id}`);
  const toUser = {
    deny: `Belay stopped a call. ${match.what}. To allow it: ${wayOut}`,
    warn: `Belay let a call through with a warning. ${match.what}. (${id})`,
    // The question on screen says the rest.
    ask: match.wayOut && `To allow it from now on: ${wayOut}`,
  }[action];
  return { action, rule: id, toAgent, toUser };
}

function verdictsOf(hook: Hook, call: ToolCall, exchange: Exchange): Verdict[] {
  const context = exchange.contextOf(hook);
  return (hook.rules ?? []).flatMap((rule) => {
    const match = context.isOn(`${hook.name}/${rule.id}`) && matchOf(rule, call, context);
    return match ? [verdictOf(hook, rule, match, exchange.setup)] : [];
  });
}

/** Puts a call before every guard in force, and adds their verdicts to the exchange. Writes nothing. */
export function judge(call: ToolCall, exchange: Exchange): void {
  const waiting = exchange.setup.hooks.filter((hook) => hook.rules);
  if (waiting.length === 0) return;
  let startedAt = now();
  const settle = (verdicts: Verdict[]): void => {
    exchange.add(waiting.shift()?.name ?? 'belay', verdicts, { ms: now() - startedAt });
    startedAt = now();
  };
  let analysed = false;
  try {
    withDeadline(DEADLINE_MS, () => {
      withAllowance(exchange.about.allowance ?? Number.POSITIVE_INFINITY, call.effects);
      analysed = true;
      for (const hook of [...waiting]) settle(verdictsOf(hook, call, exchange));
    });
  } catch (error) {
    if (error instanceof TooMuchWork) throw error;
    const guard = analysed ? waiting[0]?.name : undefined;
    settle([waiting.some(isGuard) ? undecided(error, exchange.setup.host, guard) : failureOf(error)]);
  }
}
