import { join } from 'node:path';
import { codexHome, codexSettingsFiles, codexSwitchesIn } from '../../../core/settings/codex-settings.ts';
import { textIfReadable } from '../../../lib/files.ts';
import { type AgentSwitches, loosens } from './switches.ts';

const MENTIONS_SWITCH = /\b(?:(?:codex_)?hooks|plugins) *=|belay|trusted_\w*hash|allow_managed_hooks_only/;

const turnsOff: AgentSwitches['turnsOff'] = (old, text, texts) => {
  const before = codexSwitchesIn(old) ?? { on: [], off: [] };
  const after = codexSwitchesIn(text);
  if (after) return loosens(before, after);
  // Any `enabled = true` may be Belay's.
  return texts.some((words) => MENTIONS_SWITCH.test(words) || (before.on.length > 0 && /\bfalse\b/.test(words)));
};

export const switches: AgentSwitches = {
  installation(place) {
    // Codex trusts a hook there by its position, so even a change to another hook can turn Belay off.
    const hooks = join(codexHome(place), 'hooks.json');
    const holdsBelay = textIfReadable(hooks)?.includes('/hooks/launch.sh');
    return [join(codexHome(place), 'plugins/cache/belay'), ...(holdsBelay ? [hooks] : [])];
  },
  settingsFiles: codexSettingsFiles,
  settingsPath: /\/\.codex\/(?:[^/]+\.)?config\.toml$/,
  turnsOff,
};
