import { resolve } from 'node:path';
import { version } from '../../../package.json';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { AgentChecks, SampleOperation } from '../../core/host.ts';
import { codexSettingsFiles, codexSwitchesIn } from '../../core/settings/codex-settings.ts';
import { textIfReadable } from '../../lib/files.ts';
import { parseJsonLine } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { run } from '../../lib/process/run.ts';
import { type Fields, unique } from '../../lib/values.ts';
import { folderFindings, installAdvice } from '../plugin-folder.ts';
import type { Reply } from '../reply.ts';
import { folderInLine, isBelaysLine, userHooksFile } from './user-hooks.ts';

/** An entry of the answer to `hooks/list`. */
interface ListedHook {
  pluginId?: string;
  command?: string;
  sourcePath: string;
  enabled: boolean;
  trustStatus: 'managed' | 'trusted' | 'untrusted' | 'modified';
}

export const AWAITS_TRUST = 'Start codex, and trust the hooks when it asks, or in /hooks.';

/** Codex itself is asked, since its trust rests on a digest of the plugin's files that it does not document. */
async function listedHooks({ project, env }: Place): Promise<ListedHook[] | undefined> {
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'belay', version } } },
    { method: 'initialized' },
    { id: 2, method: 'hooks/list', params: { cwds: [project] } },
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
  const options = { cwd: project, env, input, openUntil: /"id":2\b/, timeoutMs: 30_000 };
  const { stdout } = await run({ program: 'codex', args: ['app-server'] }, options);
  const lines = stdout.toString().split('\n');
  const answer = lines.map(parseJsonLine).find((line) => line?.id === 2);
  const listed = answer?.result as { data?: { hooks: ListedHook[] }[] } | undefined;
  return listed?.data?.flatMap(({ hooks }) => hooks).filter(({ command }) => isBelaysLine(command));
}

/** A plugin's hooks are listed with their file, which is in the plugin's `hooks` folder. */
function folderOf({ pluginId, sourcePath, command = '' }: ListedHook): string {
  return pluginId ? resolve(sourcePath, '../..') : (folderInLine(command) ?? '');
}

export async function codexFolder(place: Place): Promise<string | undefined> {
  return (await listedHooks(place))?.map(folderOf)[0];
}

function trustOf(hooks: ListedHook[]): Finding {
  const has = (status: ListedHook['trustStatus']): boolean => hooks.some(({ trustStatus }) => trustStatus === status);
  if (has('modified'))
    return problem(
      'Belay has changed, so Codex no longer trusts its hooks. It skips them, or stops every call.',
      AWAITS_TRUST,
    );
  if (has('untrusted')) return problem("Codex does not trust Belay's hooks yet, and skips them.", AWAITS_TRUST);
  if (hooks.every(({ enabled }) => enabled)) return ok('Codex trusts its hooks.');
  return problem("Some of Belay's hooks are turned off in Codex.", 'Turn them on in /hooks.');
}

function hookFindings(hooks: ListedHook[], place: Place): Finding[] {
  const folders = unique(hooks.map(folderOf));
  return [
    ...folders.flatMap((folder) => folderFindings("Codex has Belay's hooks", folder, false, place)),
    ...(folders.length > 1 ? [problem('Belay is installed twice, so each hook runs twice.', installAdvice())] : []),
    trustOf(hooks),
  ];
}

async function installation(place: Place, files: string[]): Promise<Finding[]> {
  const hooks = await listedHooks(place);
  if (!hooks) return [warning("Codex did not say whether it trusts Belay's hooks.", 'Look at /hooks in Codex.')];
  if (hooks.length > 0) return hookFindings(hooks, place);
  const causes = files.flatMap((file) =>
    (codexSwitchesIn(textIfReadable(file))?.off ?? []).map((setting) =>
      problem(`${shownPath(file, place)} sets ${setting}, so Belay's hooks do not run.`, 'Remove that.'),
    ),
  );
  return causes.length > 0 ? causes : [problem("Codex loads none of Belay's hooks.", installAdvice())];
}

function toolFor(operation: SampleOperation): Fields {
  if (operation.kind === 'command') return { tool_name: 'Bash', tool_input: { command: operation.text } };
  if (operation.kind === 'read') return { tool_name: 'view_image', tool_input: { path: operation.path } };
  const added = operation.content.trimEnd().replace(/^/gm, '+');
  const command = `*** Begin Patch\n*** Add File: ${operation.path}\n${added}\n*** End Patch`;
  return { tool_name: 'apply_patch', tool_input: { command } };
}

export function codexChecks(place: Place): AgentChecks {
  const files = codexSettingsFiles(place);
  const hasPlugin =
    isBelaysLine(textIfReadable(userHooksFile(place))) ||
    files.some((file) => /^[^#\n]*plugins.*\bbelay@/m.test(textIfReadable(file) ?? ''));
  return {
    program: 'codex',
    hasPlugin,
    installation: () =>
      hasPlugin ? installation(place, files) : [problem('Codex does not have Belay.', installAdvice())],
    sample: (operation, cwd) => ({
      event: { hook_event_name: 'PreToolUse', session_id: 'doctor', cwd, ...toolFor(operation) },
      args: ['codex:PreToolUse'],
      env: {},
    }),
    reasonIn: (reply: Reply) => reply.hookSpecificOutput?.permissionDecisionReason,
  };
}
