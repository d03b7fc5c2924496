import type { ToolCall } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import type { Effect } from '../core/effect.ts';
import { orUndefined } from '../lib/values.ts';

/** A call's effects, or undefined where it cannot be analysed. An analysis that has timed out is not tried again. */
export function knownEffects(call: ToolCall, { verdicts }: Context): Effect[] | undefined {
  return verdicts.some(({ failure }) => failure?.timedOut) ? undefined : orUndefined(call.effects);
}
