import type { Context } from '../../core/context.ts';
import { orUndefined } from '../../lib/values.ts';

/** What `redact` keeps for a session. It exists from the first redaction on. */
interface Memory {
  /** The agents that have been told what a marker means. The main thread is the empty name. */
  told: string[];
}

export function hasRedacted(context: Context): boolean {
  return context.recall<Memory>() !== undefined;
}

/** The redaction must go out even where state cannot be kept. */
const keep = (context: Context, memory: Memory): void => orUndefined(() => context.remember(memory));

/** What the markers mean, the first time that an agent meets one. */
export function explanationOnce(context: Context): string | undefined {
  const told = [context.recall<Memory>()?.told ?? []].flat();
  const agent = context.agent ?? '';
  if (told.includes(agent)) return undefined;
  keep(context, { told: [...told, agent] });
  return (
    'Belay hides secrets from you: each [belay-redacted:…] marker stands for a real value, which is intact where it is kept. ' +
    'Never put a marker in a file or a command, and do not try to uncover the value. ' +
    'To change a file that shows one, edit the text around it, with no marker in old_string. ' +
    'To take the value out, use sed with a pattern for its line.'
  );
}

/** After a compaction the explanation is gone from the conversation. */
export function forgetExplanations(context: Context): undefined {
  if (hasRedacted(context)) keep(context, { told: [] });
}
