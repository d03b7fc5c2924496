import { orUndefined } from '../lib/values.ts';
import type { ToolCall } from './call.ts';
import type { Context } from './context.ts';
import type { Effect } from './effect.ts';

/** A call's effects, or undefined where it cannot be analysed. An analysis that has timed out is not tried again. */
export function knownEffects(call: ToolCall, { verdicts }: Pick<Context, 'verdicts'>): Effect[] | undefined {
  return verdicts.some(({ failure }) => failure?.timedOut) ? undefined : orUndefined(call.effects);
}
