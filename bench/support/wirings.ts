import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { put, ROOT, SCRATCH } from './project.ts';

export const PEER = join(ROOT, 'node_modules/cc-safety-net/dist/bin/cc-safety-net.js');
export const EMPTY_HOOK = put(join(SCRATCH, 'empty.cjs'), "JSON.parse(require('node:fs').readFileSync(0, 'utf8'));\n");

/** A plugin of one hook, in a form that all three agents load. */
function pluginOf(name: string, event: string, command: string): string {
  const folder = join(SCRATCH, name);
  const hooks = { [event]: [{ hooks: [{ type: 'command', command }] }] };
  for (const place of ['.', '.codex-plugin']) put(join(folder, place, 'plugin.json'), JSON.stringify({ name }));
  put(
    join(folder, '.claude-plugin/marketplace.json'),
    JSON.stringify({ name, owner: { name }, plugins: [{ name, source: './' }] }),
  );
  put(join(folder, 'hooks/hooks.json'), JSON.stringify({ hooks }));
  return folder;
}

/** The peer has a flag for each agent. With the one for Copilot it denies every call, so there it gets Claude Code's events. */
function peer(): string {
  const command = (flag: string): string => `node "${PEER}" hook --${flag}`;
  const folder = pluginOf('peer', 'PreToolUse', command('coding-cli'));
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: command('codex') }] }] };
  put(join(folder, '.codex-plugin/hooks.json'), JSON.stringify({ hooks }));
  put(join(folder, '.codex-plugin/plugin.json'), JSON.stringify({ name: 'peer', hooks: './.codex-plugin/hooks.json' }));
  return folder;
}

function belay(name: string, withModule: boolean): string {
  const folder = join(SCRATCH, name);
  for (const part of ['plugin.json', '.claude-plugin', '.codex-plugin', '.plugin', 'dist', 'hooks', 'skills'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(ROOT, 'hooks/hooks.json'), 'utf8'));
  put(join(folder, 'hooks/hooks.json'), JSON.stringify(withModule ? manifest : { hooks: manifest.hooks }));
  return folder;
}

/** The plugins to load for each contender. The empty hook is wired to the event that is being timed. */
export function wirings(event = 'PreToolUse'): Record<string, string[]> {
  return {
    nothing: [],
    'empty Node hook': [pluginOf('empty', event, `node "${EMPTY_HOOK}"`)],
    'cc-safety-net': [peer()],
    Belay: [belay('belay', true)],
    'Belay, without its module': [belay('belay-relay', false)],
  };
}
