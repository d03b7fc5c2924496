import { join } from 'node:path';
import { switchesIn } from '../../../core/settings/claude-settings.ts';
import { installFolder } from '../../../lib/install-folder.ts';
import { claudeFolders } from '../../../lib/paths/place.ts';
import { type AgentSwitches, loosens } from './switches.ts';

const MENTIONS_SWITCH = /disableAllHooks|allowManagedHooksOnly|enabledPlugins|BELAY_WORKER|CLAUDE_CONFIG_DIR|belay@/;

const turnsOff: AgentSwitches['turnsOff'] = (old, text, texts) => {
  const before = switchesIn(old) ?? { on: [], off: [] };
  const after = switchesIn(text);
  if (after) return loosens(before, after);
  // Claude Code drops a file that does not parse, and Belay with it.
  if (text !== undefined && before.on.length > 0) return true;
  const flips = old.includes('disableAllHooks') && texts.some((words) => /\btrue\b/.test(words));
  return flips || texts.some((words) => MENTIONS_SWITCH.test(words));
};

export const switches: AgentSwitches = {
  installation: (place) => [
    installFolder(place),
    ...['cache/belay', 'marketplaces/belay', 'installed_plugins.json', 'known_marketplaces.json'].map((name) =>
      join(place.configDir, 'plugins', name),
    ),
  ],
  settingsFiles: (place) =>
    claudeFolders(place).flatMap((folder) => [join(folder, 'settings.json'), join(folder, 'settings.local.json')]),
  settingsPath: /\/(?:\.claude\/settings(?:\.local)?|managed-settings)\.json$/,
  turnsOff,
};
