import { basename, join } from 'node:path';
import { catalog } from '#generated/catalog';
import { textIfReadable } from '../../lib/files.ts';
import type { JsonFile } from '../../lib/json-file.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isFields } from '../../lib/values.ts';
import { eventsWith, handlersIn } from '../hook-groups.ts';
import { commandStep, editStep, type Installer, MARKETPLACE, PLUGIN_ID, removePluginEntries } from '../installer.ts';
import { pluginEntries } from './doctor/installation.ts';
import { knownMarketplace } from './doctor/loaded-folder.ts';
import { type ClaudeSettings, readClaudeSettings } from './doctor/settings-files.ts';

const SCRIPT = /\bnode +(?:"([^"]+\.cjs)"|'([^']+\.cjs)'|(\S+\.cjs))/;
const BUNDLES = ['belay', 'all-hooks'];

/** Whether a handler runs one of Belay's single-file scripts, whose work the plugin does too. */
function runsBelayScript(handler: unknown, home: string): boolean {
  const word = isFields(handler) && SCRIPT.exec(String(handler.command))?.slice(1).find(Boolean);
  if (!word || ![...Object.keys(catalog), ...BUNDLES].includes(basename(word, '.cjs'))) return false;
  const file = word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, () => home);
  return textIfReadable(file, 8 * MEGABYTE)?.startsWith('// Belay') === true;
}

function removeScripts(settings: JsonFile, home: string): void {
  const isScript = (handler: unknown): boolean => runsBelayScript(handler, home);
  for (const event of eventsWith(settings.get(['hooks']), isScript)) {
    // From the end, so that the positions still to come stay right.
    for (const [index, group] of [...settings.list(['hooks', event]).entries()].reverse()) {
      const handlers = handlersIn(group);
      if (!handlers.some(isScript)) continue;
      const others = handlers.filter((handler) => !isScript(handler));
      if (others.length > 0) settings.set(['hooks', event, index, 'hooks'], others);
      else settings.set(['hooks', event, index], undefined);
    }
  }
}

/** Claude Code ignores a file with a comment or a trailing comma, and its own commands may write over it. */
export function readStrictly(file: string): ClaudeSettings {
  const settings = readClaudeSettings(file);
  if (!settings.fault) return settings;
  throw new Error(`Claude Code ignores ${file}: ${settings.fault}. Correct that and try again. Nothing was changed.`);
}

export function claudeCodeInstaller(place: Place): Installer {
  const file = join(place.configDir, 'settings.json');
  return {
    getAgent: 'npm install --global @anthropic-ai/claude-code',
    settingsFiles: [file],
    planInstall(program, folder) {
      const others = pluginEntries([readStrictly(file)]).filter(({ id, isEnabled }) => isEnabled && id !== PLUGIN_ID);
      const declared = ['extraKnownMarketplaces', MARKETPLACE, 'source'];
      const claude = (purpose: string, ...args: string[]) => commandStep(program, ['plugin', ...args], place, purpose);
      return [
        // Removing an earlier marketplace would delete the plugin's webhook option, so it is pointed at the folder.
        ...editStep(file, place, 'Replace the source of the earlier install', (settings) => {
          if (settings.get(declared) !== undefined) settings.set(declared, { source: 'directory', path: folder });
        }),
        claude('Add the folder', 'marketplace', 'add', folder),
        claude('Install the plugin', 'install', PLUGIN_ID),
        claude('Record its version', 'update', PLUGIN_ID),
        ...editStep(file, place, 'Enable this copy, and no other,', (settings) => {
          if (settings.get(['enabledPlugins', PLUGIN_ID]) === false) settings.set(['enabledPlugins', PLUGIN_ID], true);
          for (const { id } of others) settings.set(['enabledPlugins', id], false);
        }),
        ...editStep(file, place, "Remove the hooks that run Belay's single-file scripts", (settings) =>
          removeScripts(settings, place.home),
        ),
      ];
    },
    planUninstall(program) {
      readStrictly(file);
      const removal = ['plugin', 'marketplace', 'remove', MARKETPLACE];
      const purpose = 'Uninstall the plugin, with its webhook option';
      return [
        ...(program && knownMarketplace(MARKETPLACE, place) ? [commandStep(program, removal, place, purpose)] : []),
        ...editStep(file, place, "Remove Belay's entries", (settings) => {
          removePluginEntries(settings);
          removeScripts(settings, place.home);
        }),
      ];
    },
  };
}
