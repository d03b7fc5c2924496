import type { Finding } from '../../secrets/findings.ts';
import { firstFew } from '../../support/text.ts';
import { unique } from '../../support/values.ts';

const MOST_FINGERPRINTS = 10;

export function kindsOf(findings: readonly Finding[]): string {
  return firstFew(unique(findings.map(({ kind }) => kind)));
}

/** For the user alone: with a fingerprint the agent could ask for its own pass. */
export function allowCommand(findings: readonly Finding[]): string {
  const fingerprints = unique(findings.map(({ fingerprint }) => fingerprint));
  return `/belay:allow ${fingerprints.slice(0, MOST_FINGERPRINTS).join(' ')}`;
}
