import { join, resolve } from 'node:path';
import type { Place } from '../../../lib/paths/place.ts';
import { switches as claudeSwitches } from './claude-code.ts';
import type { AgentSwitches } from './switches.ts';

export const copilotFolder = ({ env, home }: Place): string => resolve(env.COPILOT_HOME || join(home, '.copilot'));

/** The settings that Copilot reads in a project, the weakest first. It obeys Claude Code's there too. */
export const projectSettings = (root: string): string[] =>
  ['.claude', '.github/copilot'].flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) => join(root, folder, name)),
  );

/** Its keys are Claude Code's: `disableAllHooks` and `enabledPlugins`. */
export const switches: AgentSwitches = {
  // `config.json` lists the installed plugins.
  installation: (place) => ['installed-plugins/belay', 'config.json'].map((name) => join(copilotFolder(place), name)),
  settingsFiles: (place) => [join(copilotFolder(place), 'settings.json'), ...place.roots.flatMap(projectSettings)],
  settingsPath: /\/(?:(?:\.claude|\.github\/copilot)\/settings(?:\.local)?|managed-settings)\.json$/,
  turnsOff: claudeSwitches.turnsOff,
};
