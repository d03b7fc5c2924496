import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { codexHome } from '../../core/settings/codex-settings.ts';
import { readText } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shipped } from '../../lib/paths/shipped.ts';
import { type Fields, isFields, messageOf } from '../../lib/values.ts';
import { commandStep, editStep, type Installer, MARKETPLACE, type Step } from '../installer.ts';
import { setUserHooks, userHooksFile } from './user-hooks.ts';

function readWith(parser: (text: string) => Fields, file: string): Fields {
  try {
    const text = readText(file);
    return text?.trim() ? parser(text) : {};
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new Error(`Codex cannot read ${file}: ${cause}. Correct that and try again. Nothing was changed.`);
  }
}

const namesOf = (table: unknown): string[] => Object.keys(isFields(table) ? table : {});

export function codexInstaller(place: Place): Installer {
  const [hooksFile, config] = [userHooksFile(place), join(codexHome(place), 'config.toml')];

  /** The plugin is a copy in Codex's own folder, so without Codex it can stay: it needs none of Belay's files. */
  function removePlugin(program: string | undefined): Step[] {
    const { plugins, marketplaces } = readWith(parse, config);
    if (!program) return [];
    const codex = (purpose: string, ...args: string[]): Step =>
      commandStep(program, ['plugin', ...args], place, purpose);
    const ids = namesOf(plugins).filter((id) => id.startsWith('belay@'));
    const sources = namesOf(marketplaces).filter((name) => name === MARKETPLACE);
    return [
      ...ids.map((id) => codex('Remove the plugin of an earlier install', 'remove', id)),
      ...sources.map((name) => codex('Remove its marketplace', 'marketplace', 'remove', name)),
    ];
  }

  return {
    getAgent: 'npm install --global @openai/codex',
    settingsFiles: [hooksFile, config],
    planInstall(program, folder) {
      // With a comment or a trailing comma, Codex would ignore the whole file.
      readWith(JSON.parse, hooksFile);
      const { hooks } = JSON.parse(readFileSync(shipped('../hooks/codex.json'), 'utf8'));
      return [
        ...editStep(hooksFile, place, "Write Belay's hooks", (file) => setUserHooks(file, { folder, hooks })),
        ...removePlugin(program),
      ];
    },
    planUninstall: (program) => [
      ...editStep(hooksFile, place, "Remove Belay's hooks", (file) => setUserHooks(file)),
      ...removePlugin(program),
    ],
  };
}
