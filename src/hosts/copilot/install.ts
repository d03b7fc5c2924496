import { dirname, join } from 'node:path';
import { copilotFolder } from '../../core/settings/copilot-settings.ts';
import { JsonFile } from '../../lib/json-file.ts';
import type { Place } from '../../lib/paths/place.ts';
import {
  commandStep,
  editStep,
  type Installer,
  MARKETPLACE,
  PLUGIN_ID,
  removePluginEntries,
  runAgent,
  type Step,
} from '../installer.ts';

/** An entry of `copilot plugin list --json`. */
export interface ListedPlugin {
  name: string;
  marketplace: string;
  version: string;
  enabled: boolean;
  /** `live` for a plugin that is read in place, from `installedFrom`. */
  source: string;
  installedFrom?: string;
}

export const idOf = ({ name, marketplace }: ListedPlugin): string => [name, marketplace].filter(Boolean).join('@');

export function copilotInstaller(place: Place): Installer {
  const [file = '', config = ''] = ['settings.json', 'config.json'].map((name) => join(copilotFolder(place), name));

  /** Copilot runs a copy that it has fetched in preference to the folder that its settings name. */
  async function removeCopies(program: string | undefined): Promise<Step[]> {
    for (const each of [file, config]) new JsonFile(each).get([]);
    if (!program) return [];
    const listed: ListedPlugin[] = JSON.parse(await runAgent(program, ['plugin', 'list', '--json'], place));
    return listed
      .filter((plugin) => plugin.name === 'belay' && (plugin.source !== 'live' || idOf(plugin) !== PLUGIN_ID))
      .map((plugin) => commandStep(program, ['plugin', 'uninstall', idOf(plugin)], place, 'Remove an earlier install'));
  }

  return {
    getAgent: 'npm install --global @github/copilot',
    settingsFiles: [file, config],
    async planInstall(program, link) {
      // Its sandbox shows only the folder that a link leads to, so it gets the real folder around the link.
      const folder = dirname(link);
      // This is all that Copilot's own commands write for a folder, and they cannot change a marketplace's source.
      const enable = (settings: JsonFile): void => {
        settings.set(['extraKnownMarketplaces', MARKETPLACE], { source: { source: 'directory', path: folder } });
        settings.set(['enabledPlugins', PLUGIN_ID], true);
      };
      return [...(await removeCopies(program)), ...editStep(file, place, 'Enable the plugin', enable)];
    },
    planUninstall: async (program) => [
      ...(await removeCopies(program)),
      ...editStep(file, place, "Remove Belay's entries", removePluginEntries),
    ],
  };
}
