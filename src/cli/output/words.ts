import { localDay } from '../../lib/text.ts';
import { type Span, type Style, styled } from './print.ts';

const VERDICT_STYLES = new Map<string, Style>([
  ['deny', 'red'],
  ['failure', 'red'],
  ['ask', 'yellow'],
  ['warn', 'yellow'],
  ['pass', 'green'],
]);

export const verdictSpan = (verdict: string): Span => styled(VERDICT_STYLES.get(verdict) ?? 'dim', verdict);

export const grouped = (count: number): string => count.toLocaleString('en-US');

/** `2027-01-31 14:05:09` in the user's time zone. */
export function localTime(time: string | Date): string {
  const date = new Date(time);
  if (Number.isNaN(+date)) return '';
  const clock = [date.getHours(), date.getMinutes(), date.getSeconds()].map((part) => String(part).padStart(2, '0'));
  return `${localDay(date)} ${clock.join(':')}`;
}
