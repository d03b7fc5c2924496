import { join } from 'node:path';
import type { HostSwitches } from '../../../core/host.ts';
import { codexHome, codexSwitchesIn } from '../../../core/settings/codex-settings.ts';

const MENTIONS_SWITCH = /\b(?:(?:codex_)?hooks|plugins) *=|belay|trusted_hash|allow_managed_hooks_only/;

const turnsOff: HostSwitches['turnsOff'] = (old, text, texts) => {
  const before = codexSwitchesIn(old) ?? { on: [], off: [] };
  const after = codexSwitchesIn(text);
  if (after)
    return after.off.some((item) => !before.off.includes(item)) || before.on.some((item) => !after.on.includes(item));
  // Any `enabled = true` may be Belay's.
  return texts.some((words) => MENTIONS_SWITCH.test(words) || (before.on.length > 0 && /\bfalse\b/.test(words)));
};

export const switches: HostSwitches = {
  installation: (place) => [join(codexHome(place), 'plugins/cache/belay')],
  settingsFiles: (place) =>
    [codexHome(place), ...place.roots.map((root) => join(root, '.codex'))].map((folder) => join(folder, 'config.toml')),
  settingsPath: /\/\.codex\/(?:[^/]+\.)?config\.toml$/,
  turnsOff,
};
