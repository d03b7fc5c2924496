import type { Hook } from '../../core/hook.ts';
import { RUNTIME_FILE } from '../../core/settings/own-hooks.ts';
import type { JsonFile } from '../../lib/json-file.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { handlersIn } from '../hook-groups.ts';
import { eventsNeededBy, type WireEvent } from './events.ts';
import { GUARD_FLAG } from './launch/failure.ts';
import { standaloneLine } from './launch/hook-line.ts';

const FOLDER = '$CLAUDE_PROJECT_DIR/.claude/hooks';

const commandOf = (event: string, name: string): string => `node "${FOLDER}/${RUNTIME_FILE}" ${event} ${name}`;

function handlerOf(hook: Hook, event: string, { timeout, guarded }: WireEvent): Fields {
  const isGuard = Boolean(guarded && hook.rules);
  const run = commandOf(event, hook.name) + (isGuard ? ` ${GUARD_FLAG}` : '');
  const command = standaloneLine(run, hook.name, isGuard);
  return { type: 'command', command, timeout, ...(isGuard && { onFailure: 'block' }) };
}

/** Where the handler that runs a command stands among an event's groups. */
function positionOf(groups: unknown[], command: string): (string | number)[] | undefined {
  for (const [index, group] of groups.entries()) {
    const found = handlersIn(group).findIndex(
      (handler) => isFields(handler) && `${handler.command} `.includes(`${command} `),
    );
    if (found >= 0) return [index, 'hooks', found];
  }
  return undefined;
}

/** Renews the event's handler whose command holds `words`, or adds one in a new group. */
export function setHandler(settings: JsonFile, event: string, words: string, handler: Fields, group?: Fields): void {
  const path = ['hooks', event];
  const position = positionOf(settings.list(path), words);
  if (!position) settings.append(path, { ...group, hooks: [handler] });
  else for (const [key, value] of Object.entries(handler)) settings.set([...path, ...position, key], value);
}

/** Gives the hook one handler in Claude Code's settings for each event that it needs, and returns those events. */
export function wire(hook: Hook, settings: JsonFile): string[] {
  const needed = eventsNeededBy([hook]);
  for (const [event, wireEvent] of needed)
    setHandler(settings, event, commandOf(event, hook.name), handlerOf(hook, event, wireEvent));
  return needed.map(([event]) => event);
}
