import { join } from 'node:path';
import { copilotFolder, copilotSettingsFiles } from '../../../core/settings/copilot-settings.ts';
import { switches as claudeSwitches } from './claude-code.ts';
import type { AgentSwitches } from './switches.ts';

/** Its keys are Claude Code's: `disableAllHooks` and `enabledPlugins`. */
export const switches: AgentSwitches = {
  // `config.json` lists the installed plugins.
  installation: (place) => ['installed-plugins/belay', 'config.json'].map((name) => join(copilotFolder(place), name)),
  settingsFiles: copilotSettingsFiles,
  settingsPath: /\/(?:(?:\.claude|\.github\/copilot)\/settings(?:\.local)?|managed-settings)\.json$/,
  turnsOff: claudeSwitches.turnsOff,
};
