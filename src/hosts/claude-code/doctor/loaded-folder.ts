import { join, resolve } from 'node:path';
import { readRecord } from '../../../core/state/records.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { type Fields, isFields } from '../../../lib/values.ts';

/** An entry of `installed_plugins.json`. One of the scopes `project` and `local` names its project. */
interface Install {
  projectPath?: string;
  installPath?: string;
}

/** An entry of `known_marketplaces.json`. */
interface Marketplace {
  source?: { source?: string };
  installLocation?: string;
}

const recordOf = <T>(name: string, { configDir, env }: Place): T | undefined =>
  readRecord<T>(join(env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(configDir, 'plugins'), name));

export function knownMarketplace(name: string, place: Place): Marketplace | undefined {
  return recordOf<Record<string, Marketplace>>('known_marketplaces.json', place)?.[name];
}

/** Where a marketplace that is a folder keeps Belay. Undefined where it fetches Belay from elsewhere. */
function folderIn(root: string): string | undefined {
  const manifest = readRecord<{ plugins?: Fields[] }>(join(root, '.claude-plugin/marketplace.json'));
  const source = manifest?.plugins?.find(({ name }) => name === 'belay')?.source ?? '.';
  return typeof source === 'string' ? resolve(root, source) : undefined;
}

/**
 * The folder from which Claude Code loads a plugin here, if it is installed for this project. A marketplace that is a
 * folder is read in place, though a copy of it is recorded as the install.
 */
export function loadedFolderOf(id: string, place: Place): { folder: string; isInPlace: boolean } | undefined {
  const { project, mainProject } = place;
  const listed = recordOf<{ plugins?: Fields }>('installed_plugins.json', place)?.plugins?.[id];
  const installs: Install[] = [listed].flat().filter(isFields);
  const install = installs.findLast(({ projectPath = project }) => [project, mainProject].includes(projectPath));
  if (!install?.installPath) return undefined;
  const { source, installLocation } = knownMarketplace(id.slice(id.indexOf('@') + 1), place) ?? {};
  const inPlace = source?.source === 'directory' && installLocation && folderIn(installLocation);
  return { folder: inPlace || install.installPath, isInPlace: Boolean(inPlace) };
}
