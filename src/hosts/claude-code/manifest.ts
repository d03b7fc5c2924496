import type { Hook } from '../../core/hook.ts';
import type { Fields } from '../../lib/values.ts';
import { eventsNeededBy, type WireEvent } from './events.ts';
import { HAND_OVER } from './frames.ts';
import { forBothShells } from './launch/hook-line.ts';

/** Claude Code's own id is checked too, since a nested `claude` inherits the variable but not the worker. */
const STAND_DOWN = `[ "\${${HAND_OVER}%:*}" = "$CLAUDE_PID" ] && kill -0 "\${${HAND_OVER}#*:}" 2>/dev/null && exit 0`;

/** Node does not inherit an ignored signal, so the shell holds the event until the signal has passed. */
const OUTLAST = `trap "" TERM; json=$(cat); sleep 1; printf %s "$json"`;

function handlerOf(event: string, { timeout, guarded, relayed, unawaited }: WireEvent): Fields {
  const launch = `agent=; event=${event}; ${unawaited ? `${OUTLAST} | ` : ''}. "$CLAUDE_PLUGIN_ROOT"/hooks/launch.sh`;
  const sh = [relayed && STAND_DOWN, launch].filter(Boolean).join('; ');
  const root = '$env:CLAUDE_PLUGIN_ROOT';
  const failed = `& "${root}/hooks/failed.ps1" ${event}; if ($?) { exit }; exit ${guarded ? 2 : 1}`;
  const command = forBothShells(sh, `node "${root}/dist/belay.cjs" ${event}; if ($?) { exit }; ${failed}`);
  return { type: 'command', command, timeout, ...(guarded && { onFailure: 'block' }) };
}

/** `hooks/hooks.json`: one handler for each event that some hook listens to. */
export function manifestOf(hooks: readonly Hook[]): Fields {
  // Each start says what is switched off, whichever hooks there are.
  const wired = eventsNeededBy([...hooks, { on: { start: () => undefined } }]).filter(
    ([, wire]) => !wire.withoutCommand,
  );
  return {
    modules: ['../dist/module.js'],
    hooks: Object.fromEntries(wired.map(([event, wire]) => [event, [{ hooks: [handlerOf(event, wire)] }]])),
  };
}
