import { join } from 'node:path';
import { nearestClaudeFile, type Place } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import type { Action } from '../verdict.ts';
import { type Catalog, type CatalogEntry, DEBOUNCE_SECONDS } from './catalog.ts';
import { readSettingsFile } from './file.ts';
import { isWeaker, loosens } from './loosening.ts';
import { isOwnHook } from './own-hooks.ts';
import { isTrusted, type ProjectCommand } from './trust.ts';

export interface HookSettings extends Fields {
  enabled: boolean;
  debounceSeconds: number;
  rules: Record<string, Action | 'off'>;
}

export interface Settings {
  /** What every `ask` becomes. */
  asks: Action;
  hooks: Record<string, HookSettings>;
  /** The files that gave each value that is not a default, by `hook.key`. */
  origins: Record<string, string[]>;
  problems: string[];
  /** Where the project weakens or turns off what the user would have had. */
  loosened: { file: string; key: string }[];
  untrusted: ProjectCommand[];
}

const NO_ENTRY: CatalogEntry = { rules: {}, settings: {} };

function defaultsOf(entry: CatalogEntry): HookSettings {
  const settings: HookSettings = { enabled: true, debounceSeconds: DEBOUNCE_SECONDS, rules: {} };
  for (const [key, behaviour] of Object.entries(entry.settings)) settings[key] = behaviour.default;
  return settings;
}

export function userSettingsFile(place: Place): string {
  return join(place.configDir, 'belay.json');
}

function projectSettingsFiles(place: Place): string[] {
  const files = ['belay.json', 'belay.local.json'].map((name) => nearestClaudeFile(place, name));
  return files.filter((file): file is string => file !== undefined && file !== userSettingsFile(place));
}

interface Layer {
  file: string;
  /** A cloned repository can bring `belay.local.json` too, so both of its files count as the project's. */
  isProject: boolean;
  place: Place;
}

function applySetting(
  settings: Settings,
  name: string,
  [setting, value]: [string, unknown],
  entry: CatalogEntry,
  layer: Layer,
): void {
  const { file, isProject, place } = layer;
  const own = settings.hooks[name] as HookSettings;
  const key = `${name}.${setting}`;
  const { from, joins } = entry.settings[setting] ?? {};
  if (isProject && from === 'user')
    return void settings.problems.push(
      `${file}: ${key} is ignored in a project. Move it to ${userSettingsFile(place)}.`,
    );
  if (isProject && from === 'trusted' && !isTrusted({ file, key, value }, place))
    return void settings.untrusted.push({ file, key, value });
  if (isProject && loosens(setting, value, own, entry)) settings.loosened.push({ file, key });
  if (setting === 'rules') own.rules = { ...own.rules, ...(value as HookSettings['rules']) };
  else own[setting] = joins ? [own[setting] ?? [], value].flat() : value;
  settings.origins[key] = joins || setting === 'rules' ? [...(settings.origins[key] ?? []), file] : [file];
}

function applyHook(settings: Settings, name: string, values: Fields, entry: CatalogEntry, layer: Layer): void {
  settings.hooks[name] ??= defaultsOf(entry);
  for (const pair of Object.entries(values)) applySetting(settings, name, pair, entry, layer);
}

function applyFile(settings: Settings, catalog: Catalog, layer: Layer): void {
  const { file, isProject, place } = layer;
  const { values, problems } = readSettingsFile(file) ?? { values: {}, problems: [] };
  settings.problems.push(...problems);
  for (const [name, value] of Object.entries(values)) {
    if (name === 'asks') {
      if (isProject && isWeaker(value, settings.asks)) settings.loosened.push({ file, key: name });
      settings.asks = value as Action;
      settings.origins.asks = [file];
    } else if (isFields(value) && (Object.hasOwn(catalog, name) || isOwnHook(name, place))) {
      applyHook(settings, name, value, catalog[name] ?? NO_ENTRY, layer);
    } else if (name !== '$schema') {
      settings.problems.push(`${file}: ${name} is not a hook. The hooks are ${Object.keys(catalog).join(', ')}.`);
    }
  }
}

/** The defaults, then the home folder's file, the project's, and the project's local one. */
export function loadSettings(place: Place, catalog: Catalog): Settings {
  const hooks = Object.fromEntries(Object.entries(catalog).map(([name, entry]) => [name, defaultsOf(entry)]));
  const settings: Settings = { asks: 'ask', hooks, origins: {}, problems: [], loosened: [], untrusted: [] };
  applyFile(settings, catalog, { file: userSettingsFile(place), isProject: false, place });
  for (const file of projectSettingsFiles(place)) applyFile(settings, catalog, { file, isProject: true, place });
  return settings;
}
