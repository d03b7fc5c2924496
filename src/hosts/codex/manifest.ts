import type { Hook } from '../../core/hook.ts';
import type { Fields } from '../../lib/values.ts';
import { neededBy, type WireEvent } from '../wire.ts';
import { WIRE_EVENTS } from './events.ts';

function handlerOf(event: string, { timeout, guarded }: WireEvent): Fields {
  // Codex hands the line to the user's own shell, which may be zsh or fish. That gives way to sh without a new process.
  const command = `exec sh -c 'agent=codex; event=${event}; export CLAUDE_PROJECT_DIR="$PWD"; . "$PLUGIN_ROOT"/hooks/launch.sh'`;
  const root = '$env:PLUGIN_ROOT';
  const failed = `$env:CLAUDE_PROJECT_DIR = $PWD; & "${root}/hooks/failed.ps1" ${event} codex; exit $LASTEXITCODE`;
  const commandWindows = `node "${root}/dist/belay.cjs" codex:${event}; if ($?) { exit }; ${failed}`;
  return { type: 'command', command, commandWindows, timeout, ...(guarded && { onFailure: 'block' }) };
}

/** `hooks/codex.json`: one handler for each event that some hook listens to. */
export function manifestOf(hooks: readonly Hook[]): Fields {
  const wired = neededBy(WIRE_EVENTS, hooks);
  return {
    hooks: Object.fromEntries(wired.map(([event, wire]) => [event, [{ hooks: [handlerOf(event, wire)] }]])),
  };
}
