import type { JsonFile } from '../../lib/json-file.ts';
import { HAND_OVER } from './frames.ts';
import { forBothShells } from './launch/hook-line.ts';
import { setHandler } from './own-hook-wiring.ts';

const LEAD = 'This project uses the Belay plugin,';

const GONE = `${LEAD} but Claude Code loads it from a folder that is gone, so its guards are off. Get a copy of Belay, run node bin/belay install in it, and restart Claude Code.`;

/**
 * A worker shows that Belay runs. Without hooks modules there is none, so Claude Code's list of installs is read: it
 * must have one for the user, or for a project of this folder's name. Then the folder that is loaded must exist: the
 * marketplace itself if that is a folder, and otherwise the installed copy.
 */
function reminderLine(installCommand: string): string {
  const missing = `${LEAD} which is not installed for you, so its guards are off. Run this in a terminal and restart Claude Code: ${installCommand}`;
  const [ifMissing, ifGone] = [missing, GONE].map((systemMessage) => JSON.stringify({ systemMessage }));
  const sh = [
    `[ -n "$CLAUDE_PID" ] && [ "\${${HAND_OVER}%:*}" = "$CLAUDE_PID" ] && exit 0`,
    'p="${CLAUDE_CODE_PLUGIN_CACHE_DIR:-${CLAUDE_CONFIG_DIR:-$HOME/.claude}/plugins}"',
    String.raw`i=$(sed -n "/\"belay@/,/^ *]/p" "$p/installed_plugins.json" 2>/dev/null)`,
    String.raw`printf %s "$i" | grep -qF -e \"user\" -e \"managed\" -e "$(basename "$CLAUDE_PROJECT_DIR")\"" || { echo ${JSON.stringify(ifMissing)}; exit 0; }`,
    String.raw`d=$(sed -n "/^  \"belay\":/,/^  }/p" "$p/known_marketplaces.json" 2>/dev/null | sed -n "/\"directory\"/,\$ s/.*\"installLocation\": *\"\(.*\)\".*/\1/p")`,
    String.raw`[ -n "$d" ] || d=$(printf %s "$i" | sed -n "s/.*\"installPath\": *\"\([^\"]*\)\".*/\1/p" | tail -n 1)`,
    `[ -f "$d/hooks/hooks.json" ] || echo ${JSON.stringify(ifGone)}`,
  ];
  const read = (file: string): string =>
    `("$(Get-Content -Raw -Encoding UTF8 -LiteralPath "$u/plugins/${file}" 2>$null)" | ConvertFrom-Json)`;
  const powerShell = [
    '$u = "$HOME/.claude"; if ($env:CLAUDE_CONFIG_DIR) { $u = $env:CLAUDE_CONFIG_DIR }',
    `$i = ${read('installed_plugins.json')}.plugins.PSObject.Properties | Where-Object Name -like belay@*`,
    `if (-not $i) { '${ifMissing}'; exit 0 }`,
    `$m = ${read('known_marketplaces.json')}.belay`,
    '$d = if ($m.source.source -eq "directory") { $m.installLocation } else { @($i.Value)[-1].installPath }',
    `if (-not (Test-Path -LiteralPath "$d/hooks/hooks.json")) { '${ifGone}' }`,
    'exit 0',
  ];
  return forBothShells(sh.join('; '), powerShell.join('; '));
}

/** Adds or renews the start hook that tells a teammate who lacks the plugin. `installCommand` must hold no quote or `$`. */
export function wireInstallReminder(settings: JsonFile, installCommand: string): void {
  const handler = { type: 'command', command: reminderLine(installCommand), timeout: 5 };
  setHandler(settings, 'SessionStart', LEAD, handler, { matcher: 'startup|resume' });
}
