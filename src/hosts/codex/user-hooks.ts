import { join } from 'node:path';
import { codexHome } from '../../core/settings/codex-settings.ts';
import type { JsonFile } from '../../lib/json-file.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type Fields, isFields } from '../../lib/values.ts';
import { EXIT_IF_OFF } from '../claude-code/launch/hook-line.ts';
import { eventsWith, handlersIn } from '../hook-groups.ts';
import { replyWithoutFolder } from '../missing-folder.ts';

// Codex stops trusting a plugin's hooks whenever its files change. It trusts those in the user's own hooks.json by their
// text and their position, so `belay install` wires Belay there, and an update needs no new trust.

type Group = Fields & { hooks: Fields[] };

export const userHooksFile = (place: Place): string => join(codexHome(place), 'hooks.json');

export const isBelaysLine = (command: unknown): boolean => /\bagent=codex;.*\/hooks\/launch\.sh/.test(String(command));

const forSh = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
const forPowerShell = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;

/** The folder that one of these lines names. */
export const folderInLine = (command: string): string | undefined =>
  / belay '((?:[^']|'\\'')*)' '/.exec(command)?.[1]?.replaceAll("'\\''", "'");

/** Any change to this text makes every user trust the hooks again. */
function linesOf(event: string, folder: string, pluginsLineForWindows: unknown): Fields {
  const reply = JSON.stringify(replyWithoutFolder(event, 'Codex'));
  const sh = [
    `agent=codex; event=${event}`,
    'export CLAUDE_PROJECT_DIR="$PWD" PLUGIN_ROOT="$1" CLAUDE_PLUGIN_ROOT="$1"',
    '[ -f "$1"/hooks/launch.sh ] && . "$1"/hooks/launch.sh',
    EXIT_IF_OFF.sh,
    'printf %s "$2"',
  ];
  const powerShell = [
    `$env:PLUGIN_ROOT = $env:CLAUDE_PLUGIN_ROOT = ${forPowerShell(folder)}; $env:CLAUDE_PROJECT_DIR = $PWD`,
    `if (Test-Path -LiteralPath "$env:PLUGIN_ROOT/hooks/failed.ps1") { ${pluginsLineForWindows} }`,
    EXIT_IF_OFF.powerShell,
    `${forPowerShell(reply)}; exit 0`,
  ];
  return {
    command: `exec sh -c ${forSh(sh.join('; '))} belay ${forSh(folder)} ${forSh(reply)}`,
    commandWindows: powerShell.join('; '),
  };
}

const isBelays = (handler: unknown): boolean => isFields(handler) && isBelaysLine(handler.command);

/** Leaves the other groups in their positions, since a hook of the user's that moved would lose its trust. */
function setGroup(file: JsonFile, event: string, wanted: Group | undefined): void {
  const path = ['hooks', event];
  let unplaced = wanted;
  for (const [index, group] of file.list(path).entries()) {
    const handlers = handlersIn(group);
    if (!handlers.some(isBelays)) continue;
    const others = handlers.filter((handler) => !isBelays(handler));
    if (others.length > 0 || !unplaced) file.set([...path, index, 'hooks'], others);
    else {
      file.set([...path, index], unplaced);
      unplaced = undefined;
    }
  }
  if (unplaced) file.append(path, unplaced);
}

/** Wires the hooks of the plugin's own manifest to its folder, or with no `plugin` removes them. */
export function setUserHooks(file: JsonFile, plugin?: { folder: string; hooks: Record<string, Group[]> }): void {
  const wired = eventsWith(file.get(['hooks']), isBelays);
  for (const event of new Set([...Object.keys(plugin?.hooks ?? {}), ...wired])) {
    const group = plugin?.hooks[event]?.[0];
    const withLines = (handler: Fields): Fields => ({
      ...handler,
      ...linesOf(event, plugin?.folder ?? '', handler.commandWindows),
    });
    setGroup(file, event, group && { ...group, hooks: group.hooks.map(withLines) });
    const groups = file.list(['hooks', event]);
    const length = groups.findLastIndex((each) => !isFields(each) || handlersIn(each).length > 0) + 1;
    if (length < groups.length) file.set(['hooks', event], length > 0 ? groups.slice(0, length) : undefined);
  }
}
