import { type Finding, problem, warning } from '../../../core/finding.ts';
import type { Fields } from '../../../lib/values.ts';

/** The keys of all types of handler. */
const HANDLER_KEYS =
  `type command args shell if timeout onFailure statusMessage once async asyncRewake rewakeMessage rewakeSummary
  prompt model continueOnBlock url headers allowedEnvVars server tool input`.split(/\s+/);
/** JSON has no comments, so people write them under such keys, and expect nothing of them. */
const COMMENT = /^([_$#/]|(comment|description|name|id|note)s?$)/;

function unknownKeys(fields: Fields, known: string[], what: string): Finding[] {
  const fixFor = (key: string): string => {
    if (HANDLER_KEYS.includes(key)) return 'Move it into the handler, beside "type".';
    if (key === 'matcher') return 'Move it up, beside "hooks".';
    return /timeout/i.test(key) ? 'Write "timeout" in the handler, in seconds.' : 'Remove it.';
  };
  return Object.keys(fields)
    .filter((key) => !known.includes(key) && !COMMENT.test(key))
    .map((key) => warning(`Claude Code ignores "${key}" in ${what}.`, fixFor(key)));
}

function timeoutFindings(timeout: unknown): Finding[] {
  if (timeout === undefined) return [];
  if (typeof timeout !== 'number' || timeout <= 0)
    return [problem('a timeout is not a positive number.', 'Write it in seconds, without quotes.')];
  // People who mean seconds write 1800 or 3600.
  if (timeout % 1000 !== 0 && timeout <= 7200) return [];
  return [
    warning('a timeout looks like milliseconds, but the unit is seconds.', `For ${timeout}, write ${timeout / 1000}.`),
  ];
}

export const groupKeyFindings = (group: Fields): Finding[] => unknownKeys(group, ['matcher', 'hooks'], 'an entry');

export function handlerKeyFindings(handler: Fields): Finding[] {
  return [...unknownKeys(handler, HANDLER_KEYS, 'a handler'), ...timeoutFindings(handler.timeout)];
}
