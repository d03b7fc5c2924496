import { type Hook, isGuard } from '../src/core/hook.ts';
import { eventsNeededBy } from '../src/hosts/claude-code/events.ts';
import { standaloneLine } from '../src/hosts/claude-code/launch/hook-line.ts';
import { writeJson } from './output.ts';

/** Writes the settings with which Claude Code runs one hook's script from `~/hooks`, without the plugin. */
export function writeWiring(hook: Hook): void {
  const events = eventsNeededBy([hook]).map(([event, { timeout, guarded }]) => {
    const blocks = Boolean(guarded) && isGuard(hook);
    const command = standaloneLine(`node "$HOME/hooks/${hook.name}.cjs" ${event}`, hook.name, blocks);
    return [event, [{ hooks: [{ type: 'command', command, timeout, ...(blocks && { onFailure: 'block' }) }] }]];
  });
  writeJson(`dist/wiring/${hook.name}.json`, { hooks: Object.fromEntries(events) });
}
