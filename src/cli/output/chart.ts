import { localDay } from '../../lib/text.ts';

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 14;

/** The local days from `since` to today, in at most 14 groups: one for each bar. */
export function barsSince(since: Date): string[][] {
  const days: string[] = [];
  for (const date = new Date(); localDay(date) >= localDay(since); date.setDate(date.getDate() - 1))
    days.push(localDay(date));
  const size = Math.ceil(days.length / MOST_BARS);
  return Array.from({ length: Math.ceil(days.length / size) }, (_, bar) =>
    days.slice(bar * size, (bar + 1) * size),
  ).reverse();
}

/** `··▂█▃`: each bar against the highest, and a dot for none. */
export function chartOf(byDay: Record<string, number>, bars: readonly string[][]): string {
  const counts = bars.map((days) => days.reduce((sum, day) => sum + (byDay[day] ?? 0), 0));
  const highest = Math.max(...counts);
  return counts.map((count) => (count > 0 ? BARS[Math.ceil((count / highest) * BARS.length) - 1] : '·')).join('');
}
