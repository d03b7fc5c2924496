import { realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Finding, problem, warning } from '../../../core/finding.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { shipped } from '../../../lib/paths/shipped.ts';
import { shownPath } from '../../../lib/paths/shown.ts';
import { type Fields, isFields, orUndefined, unique } from '../../../lib/values.ts';
import { folderFindings, installAdvice } from '../../plugin-folder.ts';
import { loadedFolderOf } from './loaded-folder.ts';
import { type ClaudeSettings, claudeSettingsOf, hookEnv, inForce } from './settings-files.ts';

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** What the settings say of Belay, under the name of each marketplace that it may come from. */
export function pluginEntries(all: ClaudeSettings[]): (ClaudeSettings & { id: string; isEnabled: boolean })[] {
  const ids = unique(all.flatMap(({ values }) => Object.keys(fieldsOf(values.enabledPlugins))));
  return ids.flatMap((id) => {
    const set = id.startsWith('belay@') && inForce(all, (values) => fieldsOf(values.enabledPlugins)[id]);
    return set ? { ...set, id, isEnabled: set.value === true } : [];
  });
}

const realPathOf = (path: string): string | undefined => orUndefined(() => realpathSync(path));

/** `--plugin-dir` leaves nothing on disk. Claude Code names the plugin to its hooks, and gives its shell the `bin/`. */
function isLoadedInSession({ env }: Place): boolean {
  const roots = [env.CLAUDE_PLUGIN_ROOT, ...(env.PATH ?? '').split(delimiter).map((folder) => join(folder, '..'))];
  return Boolean(env.CLAUDECODE) && roots.some((root) => root && realPathOf(root) === shipped('..'));
}

/** The address that the settings give for the marketplace of a plugin's id. */
export function marketplaceOf(id: string, all: ClaudeSettings[]): string {
  const marketplace = id.slice('belay@'.length);
  const declared = inForce(all, (values) => fieldsOf(values.extraKnownMarketplaces)[marketplace])?.value;
  const { url, repo, path } = fieldsOf(fieldsOf(declared).source);
  return String(url ?? repo ?? path ?? '');
}

/** A repository can write the address, and the user will paste it into a shell. */
export const isPlainAddress = (source: string): boolean => /^[\w/.][\w@:/.~-]*$/.test(source);

export const installFrom = (source: string): string => `claude plugin install belay --marketplace ${source}`;

/** A project's address is of use only to someone without a source of their own, since Claude Code refuses a second one. */
function adviceOn(id: string, all: ClaudeSettings[]): string {
  const source = marketplaceOf(id, all);
  const hasOwn = marketplaceOf(
    id,
    all.filter(({ scope }) => scope === 'user'),
  );
  return isPlainAddress(source) && !hasOwn ? `Run: ${installFrom(source)}` : installAdvice();
}

function enabledFindings(id: string, file: string, all: ClaudeSettings[], place: Place): Finding[] {
  const enabled = `The plugin is enabled in ${shownPath(file, place)}`;
  const loaded = loadedFolderOf(id, place);
  if (loaded) return folderFindings(enabled, loaded.folder, loaded.isInPlace, place);
  return [problem(`${enabled}, but it is not installed for this project.`, adviceOn(id, all))];
}

export function claudeCodeFolder(place: Place): string | undefined {
  const enabled = pluginEntries(claudeSettingsOf(place)).filter(({ isEnabled }) => isEnabled);
  return enabled.map(({ id }) => loadedFolderOf(id, place)?.folder).find(Boolean);
}

export function pluginFindings(all: ClaudeSettings[], place: Place, hasFiredLately: boolean): Finding[] {
  const entries = pluginEntries(all);
  const enabled = entries
    .filter(({ isEnabled }) => isEnabled)
    .map(({ id, file }) => enabledFindings(id, file, all, place));
  const working = enabled.find(([first]) => first?.level === 'ok');
  if (working) return working;
  if (isLoadedInSession(place))
    return [warning('The plugin is loaded in this session, but is not both installed and enabled for later ones.')];
  if (enabled[0]) return enabled[0];
  if (entries[0]) {
    const { id, file } = entries[0];
    return [problem(`The plugin is disabled in ${shownPath(file, place)}.`, `Set "${id}" to true there.`)];
  }
  const absent = 'No Claude Code settings file enables the plugin here';
  const fix = adviceOn('belay@belay', all);
  if (!hasFiredLately) return [problem(`${absent}.`, fix)];
  return [
    warning(`${absent}, so only sessions with --plugin-dir or hooks that you configured yourself are guarded.`, fix),
  ];
}

export function hooksDisabled(all: ClaudeSettings[], place: Place): Finding[] {
  const env = hookEnv(all, place);
  const findings = ['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE']
    .filter((name) => /^(1|true|yes|on)$/i.test(env[name] ?? ''))
    .map((name) => problem(`${name} is set, so Claude Code runs no hook of an installed plugin.`, 'Unset it.'));
  const disabled = inForce(all, (values) => values.disableAllHooks);
  if (disabled?.value === true) {
    const file = shownPath(disabled.file, place);
    findings.push(problem(`disableAllHooks is set in ${file}, so no hook runs.`, 'Remove it.'));
  }
  const managed = all.filter(({ scope }) => scope === 'managed');
  const only = inForce(managed, (values) => values.allowManagedHooksOnly);
  if (only?.value === true && !pluginEntries(managed).some(({ isEnabled }) => isEnabled)) {
    const fix = 'Ask your administrator to enable Belay in the managed settings.';
    findings.push(problem(`allowManagedHooksOnly is set in ${only.file}, so Belay's hooks do not run.`, fix));
  }
  return findings;
}
