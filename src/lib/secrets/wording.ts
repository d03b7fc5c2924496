import { firstFew } from '../text.ts';
import { unique } from '../values.ts';
import type { Finding } from './findings.ts';

/** How many values a message names. */
export const SHOWN = 3;

/** A private key does the most harm. Tokens that expire or are made for tests do less, and guesses the least. */
function rankOf({ kind, certain }: Finding): number {
  if (!certain) return 3;
  if (kind === 'private-key') return 0;
  return /^jwt$|test/i.test(kind) ? 2 : 1;
}

/** The first finding of each value, worst first. */
export function distinctValues<F extends Finding>(findings: readonly F[]): F[] {
  const values = new Map<string, F>();
  for (const finding of [...findings].sort((a, b) => rankOf(a) - rankOf(b)))
    if (!values.has(finding.fingerprint)) values.set(finding.fingerprint, finding);
  return [...values.values()];
}

export function kindsOf(findings: readonly Finding[]): string {
  return firstFew(unique(distinctValues(findings).map(({ kind }) => kind)));
}

/**
 * One command for each of the values that are shown, so that allowing a harmless one allows no other.
 * For the user alone: with a fingerprint the agent could allow the value itself.
 */
export function allowCommands<F extends Finding>(
  values: readonly F[],
  describe: (value: F) => string,
  host: { command(words: string): string },
): string {
  if (values.length === 1) return host.command(`allow ${values[0]?.fingerprint}`);
  return values
    .slice(0, SHOWN)
    .map((value) => `for ${describe(value)}, ${host.command(`allow ${value.fingerprint}`)}`)
    .join('; ');
}
