import type { Hook } from '../../core/hook.ts';
import type { Fields } from '../../lib/values.ts';
import { EXIT_IF_OFF } from '../claude-code/launch/hook-line.ts';
import { replyWithoutFolder } from '../missing-folder.ts';
import { neededBy, type WireEvent } from '../wire.ts';
import { WIRE_EVENTS } from './events.ts';
import { linesOf } from './reply.ts';

const LAUNCH = '"$CLAUDE_PLUGIN_ROOT"/hooks/launch.sh';

/** What runs when the plugin's folder is gone. */
function withoutFolder(event: string): string {
  const reply = replyWithoutFolder(event, 'Copilot CLI');
  const output = { hookSpecificOutput: { hookEventName: event, updatedToolOutput: reply.reason } };
  const lines = linesOf(event === 'PostToolUse' ? output : reply)?.map((line) => `echo '${JSON.stringify(line)}'`);
  return [EXIT_IF_OFF.sh, ...(lines ?? []), 'exit 0'].join('; ');
}

function handlerOf(event: string, wire: WireEvent): Fields {
  // VS Code reads this manifest too, and a shell that cannot find the script would block its calls.
  const bash = `[ "$CLAUDE_PLUGIN_ROOT" ] || exit 0; agent=copilot; event=${event}; [ -f ${LAUNCH} ] && . ${LAUNCH}; ${withoutFolder(event)}`;
  const root = '$env:CLAUDE_PLUGIN_ROOT';
  const failed = `& "${root}/hooks/failed.ps1" ${event} copilot; exit $LASTEXITCODE`;
  const powershell = `node "${root}/dist/belay.cjs" copilot:${event}; if ($?) { exit }; ${failed}`;
  // By default a hook runs in the plugin's folder, and could not start once that is gone.
  return { type: 'command', cwd: '/', bash, powershell, timeoutSec: wire.timeout };
}

/** `hooks/copilot.json`: one handler for each event that some hook listens to. */
export function manifestOf(hooks: readonly Hook[]): Fields {
  const wired = neededBy(WIRE_EVENTS, hooks);
  return { version: 1, hooks: Object.fromEntries(wired.map(([event, wire]) => [event, [handlerOf(event, wire)]])) };
}
