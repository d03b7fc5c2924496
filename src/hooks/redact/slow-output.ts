import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Verdict } from '../../core/verdict.ts';
import { orUndefined } from '../../lib/values.ts';
import { isWaitedFor } from '../run-length.ts';

/** Has the agent wait for a test, a build or a search, whose output would otherwise reach the model unredacted. */
export function waitForOutput(call: ToolCall, { host }: Context): Verdict | undefined {
  return orUndefined(() => isWaitedFor(call, host)) ? { replacement: host.waitingArguments?.(call) } : undefined;
}
