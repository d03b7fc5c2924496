import type { Verdict } from './verdict.ts';

/** At `stop`: whether an earlier hook has sent the agent back to work, so that the turn does not end after all. */
export function isSentBack(verdicts: readonly Verdict[]): boolean {
  return verdicts.some(({ toAgent }) => toAgent);
}
