import { now } from '../../lib/clock.ts';
import { DeadlineError, withDeadline } from '../../lib/deadline.ts';
import { LimitError, TooMuchWork, withAllowance } from '../../lib/limits.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { messageOf } from '../../lib/values.ts';
import type { ToolCall } from '../call.ts';
import type { Context } from '../context.ts';
import type { Script } from '../effect.ts';
import { type Hook, isGuard } from '../hook.ts';
import type { Host } from '../host.ts';
import type { Discards, Judgement, Match, Rule } from '../rule.ts';
import { type Stop, scopeText } from '../state/approvals.ts';
import { isUnattended } from '../state/unattended.ts';
import type { Action, Verdict } from '../verdict.ts';
import type { CallApprovals } from './approve.ts';
import type { Exchange } from './exchange.ts';
import { failureOf } from './handlers.ts';
import { type Matched, scriptsIn, shownCommand, shownScript } from './scope.ts';
import type { Setup } from './setup.ts';

const DEADLINE_MS = 10_000;
/** Each costs a rule another look at the call. */
const MOST_SCRIPTS = 4;

/** The verdict of a guard that could not reach one. */
export function undecided(error: unknown, { command }: Host, guard?: string): Verdict {
  const message = messageOf(error);
  const advice = error instanceof LimitError ? 'Do it in smaller steps.' : 'If it happens again, tell the user.';
  const turnOff = guard
    ? `run ${command(`off ${guard}`)}`
    : 'turn Belay off by creating the empty file .claude/hooks/disabled';
  return {
    action: 'deny',
    toAgent: `Belay could not check this call, so it was stopped: ${message}. ${advice}${guard ? ` (Belay: ${guard})` : ''}`,
    toUser: `Belay stopped a call that it could not check: ${message}. See ${command('doctor')}. To continue without this check, ${turnOff}.`,
    failure: { message, timedOut: error instanceof DeadlineError },
  };
}

function matchIn(found: Judgement): Match | undefined {
  if (typeof found === 'string') return found ? { what: found } : undefined;
  return found && 'what' in found ? found : undefined;
}

/** Adds to `discards` what the rule lets the call discard. */
function matchesOf(rule: Rule, call: ToolCall, context: Context, discards: Discards[]): Matched[] {
  // A user's rule with a misspelt `match` would otherwise pass everything.
  if (!rule.match && !rule.matchCall) throw new Error(`the rule ${rule.id} has neither match nor matchCall`);
  const effects = rule.remoteFiles ? call.effectsWithRemoteFiles() : call.effects();
  const take = (found: Judgement): Match | undefined => {
    if (typeof found === 'object' && 'discards' in found) discards.push(found.discards);
    return matchIn(found);
  };
  const matches = effects.flatMap((effect): Matched[] => {
    const match = take(rule.match?.(effect, context, call));
    return match ? [{ ...match, effect, script: effect.script }] : [];
  });
  const whole = take(rule.matchCall?.(effects, context, call));
  if (!whole) return matches;
  // A match of the whole call belongs to the script without which there would be none.
  const isCause = (script: Script): boolean => {
    const others = effects.filter((effect) => effect.script !== script);
    return !matchIn(rule.matchCall?.(others, context, call));
  };
  return [...matches, { ...whole, script: scriptsIn(effects).slice(0, MOST_SCRIPTS).find(isCause) }];
}

/** What a rule's action becomes under the user's settings. */
export function actionInForce(hook: string, rule: Rule, setup: Setup, action: Action = rule.action): Action {
  const chosen = setup.settingsOf(hook).rules[rule.id];
  const wanted = chosen && chosen !== 'off' ? chosen : action;
  const { asks } = setup.settings;
  return wanted === 'ask' && !(rule.strict && asks === 'warn') ? asks : wanted;
}

/** Why a question cannot be put, for the agent. */
function whyUnasked(call: ToolCall, { setup: { host, place }, about }: Exchange): string | undefined {
  if (!host.can.ask) return `Only the user can allow it, and ${host.name} cannot ask them, so tell them what you need.`;
  // The user typed the mention, so they are there.
  if (call.origin?.kind !== 'mention' && (call.unattended || isUnattended(place, about.session)))
    return 'Nobody is here to approve it, so continue without it, and mention it when you finish.';
}

function shownCall({ tool, command, file }: ToolCall, { place, secrets }: Setup): string {
  if (command !== undefined) return shownCommand(command, secrets());
  return file ? `${tool} ${shownPath(file, place)}` : tool;
}

/** The narrowest way to let the call through, in one sentence. */
function allowAdvice(rule: string, { howToAllow }: Match, offer: Stop | undefined, { command }: Host): string {
  if (howToAllow || !offer) return `To allow it: ${howToAllow ?? command(`off ${rule}`)}`;
  return `To allow ${scopeText(offer)}: ${command(`allow ${offer.id}`)} (once, or add --session or --always)`;
}

/** The dialog says the rest. */
function stopAskingAdvice({ howToAllow }: Match, offer: Stop | undefined, { command }: Host): string | undefined {
  if (howToAllow) return `To allow it from now on: ${howToAllow}`;
  return (
    offer && `To allow ${scopeText(offer)} without a question: ${command(`allow ${offer.id} --session`)} (or --always)`
  );
}

function verdictOf(hook: Hook, rule: Rule, matches: Matched[], approvals: CallApprovals): Verdict | undefined {
  const { call, exchange } = approvals;
  const { setup } = exchange;
  const id = `${hook.name}/${rule.id}`;
  const context = exchange.contextOf(hook);
  const scoped = matches.map((match) => ({ ...match, scope: () => rule.scope?.(match, context, call) }));
  const open = approvals.unapproved(id, scoped);
  const match = open.find(({ action = rule.action }) => action === 'deny') ?? open[0];
  if (!match)
    return { approved: id, approvals: [...approvals.used].flatMap((used) => (used.rule === id ? used.id : [])) };
  const set = actionInForce(hook.name, rule, setup, match.action);
  const unasked = set === 'ask' ? whyUnasked(call, exchange) : undefined;
  const action = unasked ? 'deny' : set;
  const what = match.script ? `${match.what}. That comes from ${shownScript(match.script, setup.place)}` : match.what;
  const toAgent = `${what}. ${match.instead ?? rule.instead}${unasked ? ` ${unasked}` : ''} (Belay: ${id})`;
  const verdict = { action, rule: id, toAgent };
  const shown = shownCall(call, setup);
  if (action === 'warn') return { ...verdict, toUser: `Belay let ${shown} through with a warning. ${what}. (${id})` };
  const offer = approvals.offer(id, open, action === 'ask' && rule.repeatable);
  const noticeKey = offer && !match.howToAllow ? `${action} ${offer.id}` : undefined;
  if (action === 'ask') {
    const toUser = stopAskingAdvice(match, offer, setup.host);
    return { ...verdict, question: `${what}. (Belay: ${id})`, toUser, noticeKey };
  }
  const toUser = `Belay stopped ${shown}. ${match.what}. ${allowAdvice(id, match, offer, setup.host)}`;
  return { ...verdict, toUser, noticeKey };
}

function verdictsOf(hook: Hook, approvals: CallApprovals): Verdict[] {
  const { call, exchange } = approvals;
  const context = exchange.contextOf(hook);
  return (hook.rules ?? []).flatMap((rule) => {
    const matches = context.isOn(`${hook.name}/${rule.id}`) ? matchesOf(rule, call, context, exchange.discards) : [];
    return (matches.length > 0 && verdictOf(hook, rule, matches, approvals)) || [];
  });
}

/** Puts a call before every guard in force, and adds their verdicts to the exchange. Only `approvals` may write. */
export function judge(call: ToolCall, exchange: Exchange, approvals: CallApprovals): void {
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
      for (const hook of [...waiting]) settle(verdictsOf(hook, approvals));
    });
  } catch (error) {
    if (error instanceof TooMuchWork) throw error;
    const guard = analysed ? waiting[0]?.name : undefined;
    settle([waiting.some(isGuard) ? undecided(error, exchange.setup.host, guard) : failureOf(error)]);
  }
}
