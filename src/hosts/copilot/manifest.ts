import type { Hook } from '../../core/hook.ts';
import type { Fields } from '../../lib/values.ts';
import { neededBy, type WireEvent } from '../wire.ts';
import { WIRE_EVENTS } from './events.ts';

function handlerOf(event: string, wire: WireEvent): Fields {
  // VS Code reads this manifest too, and a shell that cannot find the script would block its calls.
  const bash = `[ "$CLAUDE_PLUGIN_ROOT" ] || exit 0; agent=copilot; event=${event}; . "$CLAUDE_PLUGIN_ROOT"/hooks/launch.sh`;
  const root = '$env:CLAUDE_PLUGIN_ROOT';
  const failed = `& "${root}/hooks/failed.ps1" ${event} copilot; exit $LASTEXITCODE`;
  const powershell = `node "${root}/dist/belay.cjs" copilot:${event}; if ($?) { exit }; ${failed}`;
  return { type: 'command', bash, powershell, timeoutSec: wire.timeout };
}

/** `hooks/copilot.json`: one handler for each event that some hook listens to. */
export function manifestOf(hooks: readonly Hook[]): Fields {
  const wired = neededBy(WIRE_EVENTS, hooks);
  return { version: 1, hooks: Object.fromEntries(wired.map(([event, wire]) => [event, [handlerOf(event, wire)]])) };
}
