import type { Hook } from '../src/hooks/hook.ts';
import { WIRE_EVENTS, type WireEvent } from '../src/runtime/wire/events.ts';
import type { Fields } from '../src/support/values.ts';

function handlerOf(event: string, { timeout, guarded }: WireEvent): Fields {
  const command = `exec node "\${CLAUDE_PLUGIN_ROOT}/dist/belay.cjs" ${event}`;
  return { type: 'command', command, timeout, ...(guarded && { onFailure: 'block' }) };
}

/** `hooks/hooks.json`: one handler for each event that some hook listens to. */
export function manifestOf(hooks: readonly Hook[]): Fields {
  const heard = new Set(hooks.flatMap((hook) => [...Object.keys(hook.on ?? {}), ...(hook.rules ? ['call'] : [])]));
  // Each start says what is switched off, whichever hooks there are.
  heard.add('start');
  const wired = Object.entries(WIRE_EVENTS).filter(([, wire]) => wire.serves.some((name) => heard.has(name)));
  return { hooks: Object.fromEntries(wired.map(([event, wire]) => [event, [{ hooks: [handlerOf(event, wire)] }]])) };
}
