import { lazy, memoize } from '../../lib/memoize.ts';
import { oneLine } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { callKey, type ToolCall } from '../call.ts';
import type { ScopeOf } from '../rule.ts';
import {
  type Approval,
  approvalsIn,
  grant,
  hold,
  holderOf,
  needsRenewal,
  release,
  revoke,
  type Stop,
  saveStop,
  stopOf,
} from '../state/approvals.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { strictestOf } from '../verdict.ts';
import type { Exchange } from './exchange.ts';
import { type Coverage, coverageIn, type Matched } from './scope.ts';

/** A match, and the way to the scope that its rule declares. */
export type Scoped = Matched & { scope(): ReturnType<ScopeOf> };

/** The user's approvals as they bear on one call. Nothing is read until a rule matches, and a trial writes nothing. */
export class CallApprovals {
  /** The approvals that cover some match of the call. */
  readonly used = new Set<Approval>();
  private readonly repeats: Stop[] = [];
  private readonly coverageOf = lazy(() => coverageIn(this.call, this.exchange.setup));
  private readonly granted = lazy(() => {
    const { setup, about } = this.exchange;
    // The folder that stands in for Belay's own in a sandbox is not the user's alone.
    const all = setup.sandbox ? [] : approvalsIn(setup.place);
    const inForce = all.filter((it) => !needsRenewal(it) && (it.lasts === 'always' || it.session === about.session));
    // One that lasts comes first, so that one for a single call is not spent in vain.
    return inForce.sort((a, b) => Number(a.lasts === 'once') - Number(b.lasts === 'once'));
  });

  constructor(
    readonly call: ToolCall,
    readonly exchange: Exchange,
    private readonly mode?: 'trial',
  ) {}

  /** The matches that no approval covers. One with a way out of its own, such as a secret's fingerprint, takes only that. */
  unapproved(rule: string, matches: Scoped[]): Scoped[] {
    const candidates = this.granted().flatMap((each) => (each.rule === rule ? { each, keys: new Set(each.keys) } : []));
    if (candidates.length === 0) return matches;
    const holding = (keys: string[]): Approval[] =>
      candidates.flatMap((it) => (keys.some((key) => it.keys.has(key)) ? it.each : []));
    return matches.filter((match) => {
      if (match.howToAllow) return true;
      const { parts, repeat, command } = this.coverage(match);
      const ofCall = [...holding([repeat]), ...holding([command]).filter(({ v }) => v === 1)];
      const choices = parts.map(({ keys }) => [...holding(keys), ...ofCall]);
      // An approval for one call is held only once every part has one.
      return !(choices.every(({ length }) => length > 0) && choices.every((some) => some.some((it) => this.take(it))));
    });
  }

  /** Keeps a stop for `belay allow`. Undefined where that command would not find it. */
  offer(rule: string, matches: Scoped[], isRepeatable = false): Stop | undefined {
    const { place, sandbox, secrets } = this.exchange.setup;
    if (this.mode === 'trial' || sandbox) return undefined;
    const covered = matches.filter(({ howToAllow }) => !howToAllow).map((match) => this.coverage(match));
    if (covered.length === 0) return undefined;
    const parts = covered.flatMap(({ parts }) => parts);
    // A text is masked before it is cut, and all at once, since a call may name thousands of files.
    const texts = unique(parts.map(({ text }) => text.replaceAll('\n', ' '))).join('\n');
    const scopes = secrets()
      .mask(texts)
      .split('\n')
      .map((text) => oneLine(text, 200));
    const stopFor = (keys: string[]): Stop =>
      stopOf(place, this.exchange.about.session, { rule, scopes, keys: unique(keys) });
    if (isRepeatable) this.repeats.push(stopFor(covered.map(({ repeat }) => repeat)));
    const stop = stopFor(parts.flatMap(({ keys }) => keys));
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

  private readonly coverage = memoize((match: Scoped): Coverage => this.coverageOf()(match, match.scope()));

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
