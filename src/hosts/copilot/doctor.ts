import { join } from 'node:path';
import { type Finding, problem, warning } from '../../core/finding.ts';
import type { AgentChecks, SampleOperation } from '../../core/host.ts';
import { copilotFolder, copilotSettingsFiles } from '../../core/settings/copilot-settings.ts';
import { textIfReadable } from '../../lib/files.ts';
import { parseJsonc } from '../../lib/jsonc.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { run } from '../../lib/process/run.ts';
import { type Fields, isFields, orUndefined } from '../../lib/values.ts';
import { folderFindings, installAdvice } from '../plugin-folder.ts';
import type { Reply } from '../reply.ts';
import { idOf, type ListedPlugin } from './install.ts';

/** The value that counts, and the file that gives it. */
function inForce(place: Place, read: (values: Fields) => unknown): { file: string; value: unknown } | undefined {
  return copilotSettingsFiles(place)
    .map((file) => ({
      file: shownPath(file, place),
      value: orUndefined(() => read(parseJsonc(textIfReadable(file) ?? '{}'))),
    }))
    .findLast(({ value }) => value !== undefined);
}

function folderOf({ name, marketplace, source, installedFrom }: ListedPlugin, place: Place): string | undefined {
  if (source === 'live') return installedFrom;
  type Config = { installedPlugins?: { name: string; marketplace: string; cache_path: string }[] };
  const config: Config = parseJsonc(textIfReadable(join(copilotFolder(place), 'config.json')) ?? '');
  return config.installedPlugins?.find((each) => each.name === name && each.marketplace === marketplace)?.cache_path;
}

function pluginFindings(plugin: ListedPlugin, place: Place): Finding[] {
  const id = idOf(plugin);
  const set = inForce(place, ({ enabledPlugins }) => (isFields(enabledPlugins) ? enabledPlugins[id] : undefined));
  if (set?.value === false) return [problem(`The plugin is disabled in ${set.file}.`, `Set "${id}" to true there.`)];
  if (!set && !plugin.enabled)
    return [problem('The plugin is installed, but not enabled here.', `Run: copilot plugin enable ${id}`)];
  const folder = folderOf(plugin, place);
  if (!folder) return [warning('Copilot does not say where the plugin is installed.', installAdvice())];
  return folderFindings('The plugin is enabled', folder, plugin.source === 'live', place);
}

async function listedPlugins({ project, env }: Place): Promise<ListedPlugin[] | undefined> {
  const options = { cwd: project, env, timeoutMs: 30_000 };
  const { stdout } = await run({ program: 'copilot', args: ['plugin', 'list', '--json'] }, options);
  return orUndefined(() => (JSON.parse(stdout.toString()) as ListedPlugin[]).filter(({ name }) => name === 'belay'));
}

export async function copilotPluginFolder(place: Place): Promise<string | undefined> {
  const plugin = (await listedPlugins(place))?.find(({ enabled }) => enabled);
  return plugin && folderOf(plugin, place);
}

async function installation(place: Place): Promise<Finding[]> {
  const listed = await listedPlugins(place);
  if (!listed) return [warning('Copilot did not list its plugins.', 'Run: copilot plugin list')];
  const findings = listed.map((plugin) => pluginFindings(plugin, place));
  const absent = [problem('Copilot does not load the plugin. Its folder may be gone.', installAdvice())];
  const best = findings.find(([first]) => first?.level !== 'problem') ?? findings[0] ?? absent;
  const disabled = inForce(place, (values) => values.disableAllHooks);
  if (disabled?.value !== true) return best;
  return [...best, problem(`disableAllHooks is set in ${disabled.file}, so no hook runs.`, 'Remove it.')];
}

function toolFor(operation: SampleOperation): Fields {
  if (operation.kind === 'command') return { tool_name: 'Bash', tool_input: { command: operation.text } };
  if (operation.kind === 'read') return { tool_name: 'Read', tool_input: { path: operation.path } };
  return { tool_name: 'Write', tool_input: { path: operation.path, file_text: operation.content } };
}

export function copilotChecks(place: Place): AgentChecks {
  // A plugin from a folder is named in the settings alone, and one that a project enables in `config.json` alone.
  const hasPlugin = ['settings.json', 'config.json'].some((name) =>
    /"belay@|"name":\s*"belay"/.test(textIfReadable(join(copilotFolder(place), name)) ?? ''),
  );
  return {
    program: 'copilot',
    hasPlugin,
    installation: () =>
      hasPlugin ? installation(place) : [problem('Copilot does not have the plugin.', installAdvice())],
    sample: (operation, cwd) => ({
      event: { hook_event_name: 'PreToolUse', session_id: 'doctor', cwd, ...toolFor(operation) },
      args: ['copilot:PreToolUse'],
      env: { COPILOT_PROJECT_DIR: cwd },
    }),
    reasonIn: (reply: Reply) => reply.hookSpecificOutput?.permissionDecisionReason,
  };
}
