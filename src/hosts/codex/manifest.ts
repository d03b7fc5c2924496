import type { Hook } from '../../core/hook.ts';
import { type Fields, unique } from '../../lib/values.ts';
import { neededBy, type WireEvent } from '../wire.ts';
import { WIRE_EVENTS } from './events.ts';

/** A pattern for every name but these, without the lookahead that Codex's patterns lack. */
function otherThan(names: readonly string[]): string {
  const letters = unique(names.flatMap((name) => name[0] ?? []));
  const rests = letters.map(
    (letter) => letter + otherThan(names.flatMap((name) => (name[0] === letter ? name.slice(1) : []))),
  );
  const others = [letters.length > 0 ? `[^${letters.join('')}].*` : '.+', ...rests];
  return `(?:${others.join('|')})${names.includes('') ? '' : '?'}`;
}

const matcherOf = ({ exceptTools }: WireEvent): string | undefined => exceptTools && `^${otherThan(exceptTools)}$`;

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
    hooks: Object.fromEntries(
      wired.map(([event, wire]) => [event, [{ matcher: matcherOf(wire), hooks: [handlerOf(event, wire)] }]]),
    ),
  };
}
