import { join } from 'node:path';
import { version } from '../../../package.json';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { AgentChecks, SampleOperation } from '../../core/host.ts';
import { copilotFolder, copilotSettingsFiles } from '../../core/settings/copilot-settings.ts';
import { textIfReadable } from '../../lib/files.ts';
import { parseJsonc } from '../../lib/jsonc.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { run } from '../../lib/process/run.ts';
import { type Fields, isFields, orUndefined } from '../../lib/values.ts';
import type { Reply } from '../reply.ts';

/** An entry of `copilot plugin list --json`. */
interface Listed {
  name: string;
  marketplace: string;
  version: string;
  enabled: boolean;
}

const INSTALL = 'Run: copilot plugin marketplace add PATH_OR_URL && copilot plugin install belay@belay';

/** The value that counts, and the file that gives it. */
function inForce(place: Place, read: (values: Fields) => unknown): { file: string; value: unknown } | undefined {
  return copilotSettingsFiles(place)
    .map((file) => ({
      file: shownPath(file, place),
      value: orUndefined(() => read(parseJsonc(textIfReadable(file) ?? '{}'))),
    }))
    .findLast(({ value }) => value !== undefined);
}

function pluginFinding(plugin: Listed, place: Place): Finding {
  const id = [plugin.name, plugin.marketplace].filter(Boolean).join('@');
  const set = inForce(place, ({ enabledPlugins }) => (isFields(enabledPlugins) ? enabledPlugins[id] : undefined));
  if (set?.value === false) return problem(`The plugin is disabled in ${set.file}.`, `Set "${id}" to true there.`);
  if (!set && !plugin.enabled)
    return problem('The plugin is installed, but not enabled here.', `Run: copilot plugin enable ${id}`);
  if (plugin.version === version) return ok(`The plugin is enabled, and version ${version} is installed.`);
  const differs = `Version ${plugin.version} is installed and this command is version ${version}, so the checks below do not test the installed one.`;
  return warning(differs, `Run: copilot plugin update ${id}`);
}

async function installation(place: Place): Promise<Finding[]> {
  const options = { cwd: place.project, env: place.env, timeoutMs: 30_000 };
  const { stdout } = await run({ program: 'copilot', args: ['plugin', 'list', '--json'] }, options);
  const listed = orUndefined(() => (JSON.parse(stdout.toString()) as Listed[]).filter(({ name }) => name === 'belay'));
  if (!listed) return [warning('Copilot did not list its plugins.', 'Run: copilot plugin list')];
  const findings = listed.map((plugin) => pluginFinding(plugin, place));
  const best =
    findings.find(({ level }) => level !== 'problem') ??
    findings[0] ??
    problem('The plugin is not installed.', INSTALL);
  const disabled = inForce(place, (values) => values.disableAllHooks);
  if (disabled?.value !== true) return [best];
  return [best, problem(`disableAllHooks is set in ${disabled.file}, so no hook runs.`, 'Remove it.')];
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
    installation: () => (hasPlugin ? installation(place) : [problem('Copilot does not have the plugin.', INSTALL)]),
    sample: (operation, cwd) => ({
      event: { hook_event_name: 'PreToolUse', session_id: 'doctor', cwd, ...toolFor(operation) },
      args: ['copilot:PreToolUse'],
      env: { COPILOT_PROJECT_DIR: cwd },
    }),
    reasonIn: (reply: Reply) => reply.hookSpecificOutput?.permissionDecisionReason,
  };
}
