import { lazy } from '../../lib/memoize.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { callKey, type ToolCall } from '../call.ts';
import {
  type Approval,
  approvalsIn,
  grant,
  hold,
  holderOf,
  release,
  revoke,
  type Stop,
  saveStop,
  stopOf,
} from '../state/approvals.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { strictestOf } from '../verdict.ts';
import type { Exchange } from './exchange.ts';
import { type Matched, scopesIn } from './scope.ts';

/** The user's approvals as they bear on one call. Nothing is read until a rule matches, and a trial writes nothing. */
export class CallApprovals {
  /** The approvals that cover some match of the call. */
  readonly used = new Set<Approval>();
  private readonly repeats: Stop[] = [];
  private readonly scopeOf = lazy(() => scopesIn(this.call, this.exchange.setup));
  private readonly granted = lazy(() => {
    const { setup, about } = this.exchange;
    // The folder that stands in for Belay's own in a sandbox is not the user's alone.
    const all = setup.sandbox ? [] : approvalsIn(setup.place);
    const inForce = all.filter(({ lasts, session }) => lasts !== 'session' || session === about.session);
    // One that lasts comes first, so that one for a single call is not spent in vain.
    return inForce.sort((a, b) => Number(a.lasts === 'once') - Number(b.lasts === 'once'));
  });

  constructor(
    readonly call: ToolCall,
    readonly exchange: Exchange,
    private readonly mode?: 'trial',
  ) {}

  /** The matches that no approval covers. One with a way out of its own, such as a secret's fingerprint, takes only that. */
  unapproved(rule: string, matches: Matched[]): Matched[] {
    const candidates = this.granted().flatMap((each) => (each.rule === rule ? { each, keys: new Set(each.keys) } : []));
    if (candidates.length === 0) return matches;
    return matches.filter((match) => {
      if (match.howToAllow) return true;
      const { keys, repeat } = this.scopeOf()(match);
      return !candidates.some((it) => [...keys, repeat].some((key) => it.keys.has(key)) && this.take(it.each));
    });
  }

  /** Keeps a stop for `belay allow`. Undefined where that command would not find it. */
  offer(rule: string, matches: Matched[], isRepeatable = false): Stop | undefined {
    const { place, sandbox, secrets } = this.exchange.setup;
    const scopes = matches.filter(({ howToAllow }) => !howToAllow).map((match) => this.scopeOf()(match));
    if (this.mode === 'trial' || sandbox || scopes.length === 0) return undefined;
    const texts = unique(scopes.map(({ text }) => text)).map((text) => secrets().mask(text));
    const stopFor = (keys: string[]): Stop =>
      stopOf(place, this.exchange.about.session, { rule, scopes: texts, keys: unique(keys) });
    if (isRepeatable) this.repeats.push(stopFor(scopes.map(({ repeat }) => repeat)));
    const stop = stopFor(scopes.flatMap(({ keys }) => keys));
    return orUndefined(() => {
      saveStop(place, stop);
      return stop;
    });
  }

  /** Once all hooks have answered, notes what depends on whether the call runs. */
  settle(): void {
    const { setup, verdicts, turns } = this.exchange;
    const { place, hooks } = setup;
    const call = callKey(this.call);
    const holds = [...this.used].flatMap(({ id, lasts }) => (lasts === 'once' ? id : []));
    const asks = verdicts.some(({ action, rule }) => action === 'ask' && rule);
    // A mention and a skill's command have no end, and a guard that runs alone is not told of it.
    const seesEnd = !this.call.origin && hooks.some(({ on, tracker }) => tracker ?? on?.ended ?? on?.output);
    ignoringStateErrors(() => {
      if (strictestOf(verdicts)?.action === 'deny') for (const id of holds) release(place, id, call);
      else if (!seesEnd) for (const id of holds) revoke(place, id);
      else if (holds.length > 0 || asks) turns.annotate(this.call, { approvals: { repeats: this.repeats, holds } });
    });
  }

  private take(approval: Approval): boolean {
    const { place } = this.exchange.setup;
    const isFree = (): boolean =>
      this.mode === 'trial' ? holderOf(place, approval.id) === undefined : hold(place, approval.id, callKey(this.call));
    const isTaken = approval.lasts !== 'once' || this.used.has(approval) || isFree();
    if (isTaken) this.used.add(approval);
    return isTaken;
  }
}

/** A call has run, so it has used up what it held. No agent reports a dialog's answer, but a call that succeeds had a Yes. */
export function useApprovals(call: ToolCall, { setup: { place }, turns }: Exchange): void {
  const { approvals, result } = turns.recordOf(call) ?? {};
  if (!approvals) return;
  ignoringStateErrors(() => {
    for (const id of approvals.holds) revoke(place, id);
    // An agent may report a refused call as one that failed.
    if (result === 'succeeded') for (const stop of approvals.repeats) grant(place, stop, 'session');
  });
}

/** Frees what was held by calls that have not run: refused ones, and once the turn is over, all. */
export function releaseApprovals({ setup: { place }, turns }: Exchange, isTurnOver: boolean): void {
  for (const { id: call, approvals, state, result } of turns.callsSince(turns.current().time)) {
    if (result || (state !== 'refused' && !isTurnOver)) continue;
    for (const id of approvals?.holds ?? []) ignoringStateErrors(() => release(place, id, call));
  }
}
