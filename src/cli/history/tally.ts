import type { HookRun, TelemetryEntry } from '../../core/state/telemetry.ts';
import { localDay } from '../../lib/text.ts';

type ByDay = Record<string, number>;

export interface HookStats {
  hook: string;
  runs: number;
  /** Runs in which it stopped a call, said something or changed something. */
  acted: number;
  /** Runs in which one of its rules stopped a call or warned of it. */
  stops: number;
  /** Timeouts included. */
  failed: number;
  /** Runs that started and never ended, as when the process was killed. */
  unfinished: number;
  medianMs: number;
  p95Ms: number;
  totalMs: number;
  byDay: ByDay;
}

export interface RuleStats {
  rule: string;
  stops: number;
  byDay: ByDay;
}

/** Two significant digits, so that any number of runs fills a few hundred buckets at most. */
function bucketOf(ms: number): number {
  const step = ms < 1 ? 1 : 10 ** Math.floor(Math.log10(ms) + 1);
  return (Math.round((ms * 100) / step) * step) / 100;
}

class HookTally {
  private readonly counts = { runs: 0, acted: 0, stops: 0, failed: 0, unfinished: 0, totalMs: 0 };
  private readonly buckets = new Map<number, number>();
  private readonly byDay: ByDay = {};

  add({ result, ms, slow, rules }: HookRun, day: string): void {
    const { counts } = this;
    if (result === 'started') {
      counts.unfinished++;
      return;
    }
    counts.runs++;
    counts.totalMs += ms;
    if (slow) counts.unfinished--;
    if (rules) counts.stops++;
    if (result === 'acted') counts.acted++;
    if (result === 'failed' || result === 'timed-out') counts.failed++;
    const bucket = bucketOf(ms);
    this.buckets.set(bucket, (this.buckets.get(bucket) ?? 0) + 1);
    this.byDay[day] = (this.byDay[day] ?? 0) + 1;
  }

  statsOf(hook: string): HookStats {
    const { totalMs, unfinished, ...counts } = this.counts;
    const times = { medianMs: this.quantile(0.5), p95Ms: this.quantile(0.95), totalMs: Math.round(totalMs) };
    // A run that started before the period has its end alone in it.
    return { hook, ...counts, unfinished: Math.max(0, unfinished), ...times, byDay: this.byDay };
  }

  private quantile(share: number): number {
    let seen = 0;
    for (const [ms, count] of [...this.buckets].sort(([a], [b]) => a - b)) {
      seen += count;
      if (seen >= share * this.counts.runs) return ms;
    }
    return 0;
  }
}

function countStop(rules: Map<string, RuleStats>, rule: string, day: string): void {
  const stats = rules.get(rule) ?? { rule, stops: 0, byDay: {} };
  rules.set(rule, stats);
  stats.stops++;
  stats.byDay[day] = (stats.byDay[day] ?? 0) + 1;
}

/** Sums up any number of entries in a fixed amount of memory. */
export function tally(entries: Iterable<TelemetryEntry>): { hooks: HookStats[]; rules: RuleStats[] } {
  const hooks = new Map<string, HookTally>();
  const rules = new Map<string, RuleStats>();
  let minute = 'none';
  let day = '';
  for (const { time, runs } of entries) {
    if (!time.startsWith(minute)) {
      if (Number.isNaN(Date.parse(time))) continue;
      [minute, day] = [time.slice(0, 16), localDay(new Date(time))];
    }
    for (const run of runs) {
      if (!hooks.has(run.hook)) hooks.set(run.hook, new HookTally());
      hooks.get(run.hook)?.add(run, day);
      for (const rule of run.rules ?? []) countStop(rules, String(rule), day);
    }
  }
  return {
    hooks: [...hooks].map(([hook, own]) => own.statsOf(hook)).sort((a, b) => a.hook.localeCompare(b.hook)),
    rules: [...rules.values()].sort((a, b) => b.stops - a.stops),
  };
}
