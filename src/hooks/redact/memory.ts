import type { Context } from '../../core/context.ts';
import { orUndefined, unique } from '../../lib/values.ts';

/** What `redact` keeps for a session. */
interface Memory {
  /** The agents that have been told what a marker means, from the first redaction on. The main thread is the empty name. */
  told?: string[];
  /** The paths of the secret files that have been found. */
  files?: string[];
  /** The fingerprints of merely likely values that the model has written or been shown. */
  seen?: string[];
  /** The fingerprints of the hidden values that the user has been told of. */
  announced?: string[];
}

const MOST_SEEN = 5000;

export function recalled(context: Context, field: keyof Memory): string[] | undefined {
  const list = context.recall<Memory>()?.[field];
  return Array.isArray(list) ? list : undefined;
}

/** The redaction must go out even where state cannot be kept. */
export function keep(context: Context, change: Memory): void {
  orUndefined(() => context.remember({ ...context.recall<Memory>(), ...change }));
}

export const hasRedacted = (context: Context): boolean => recalled(context, 'told') !== undefined;

export const seenValues = (context: Context): string[] => recalled(context, 'seen') ?? [];

export function noteSeen(context: Context, fingerprints: string[]): void {
  if (fingerprints.length === 0) return;
  const before = seenValues(context);
  const seen = unique([...before, ...fingerprints]);
  if (seen.length > before.length) keep(context, { seen: seen.slice(-MOST_SEEN) });
}

/** What the markers mean, the first time that an agent meets one. */
export function explanationOnce(context: Context): string | undefined {
  const told = recalled(context, 'told') ?? [];
  const agent = context.agent ?? '';
  if (told.includes(agent)) return undefined;
  keep(context, { told: [...told, agent] });
  return (
    'Belay hides secrets from you: each [belay-redacted:…] marker stands for a real value, which is unchanged at its source. ' +
    'Never put a marker in a file or a command, and do not try to uncover the value. ' +
    'To give a value to a program, pass it through a variable or a pipe without printing it. ' +
    'To change a file that shows one, edit the text around it, with no marker in old_string. ' +
    'To take the value out, use sed with a pattern for its line.'
  );
}

/** After a compaction the explanation is gone from the conversation. */
export function forgetExplanations(context: Context): undefined {
  if (hasRedacted(context)) keep(context, { told: [] });
}
