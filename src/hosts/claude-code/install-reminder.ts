import type { JsonFile } from '../../lib/json-file.ts';
import { HAND_OVER } from './frames.ts';
import { forBothShells } from './launch/hook-line.ts';
import { setHandler } from './own-hook-wiring.ts';

const LEAD = 'This project uses the Belay plugin,';

/**
 * A worker shows that Belay runs. Without hooks modules there is none, so Claude Code's list of installs is read: it
 * must have one for the user, or for a project of this folder's name.
 */
function reminderLine(installCommand: string): string {
  const reply = JSON.stringify({
    systemMessage: `${LEAD} which is not installed for you, so its guards are off. Run this in a terminal and restart Claude Code: ${installCommand}`,
  });
  const sh = [
    `[ -n "$CLAUDE_PID" ] && [ "\${${HAND_OVER}%:*}" = "$CLAUDE_PID" ] && exit 0`,
    'f="${CLAUDE_CODE_PLUGIN_CACHE_DIR:-${CLAUDE_CONFIG_DIR:-$HOME/.claude}/plugins}/installed_plugins.json"',
    String.raw`sed -n "/\"belay@/,/^ *]/p" "$f" 2>/dev/null | grep -qF -e \"user\" -e \"managed\" -e "$(basename "$CLAUDE_PROJECT_DIR")\"" && exit 0`,
    `echo ${JSON.stringify(reply)}`,
  ];
  const powerShell = [
    '$u = "$HOME/.claude"; if ($env:CLAUDE_CONFIG_DIR) { $u = $env:CLAUDE_CONFIG_DIR }',
    `if ("$(Get-Content -Raw -LiteralPath "$u/plugins/installed_plugins.json" 2>$null)" -notmatch '"belay@') { '${reply}' }`,
    'exit 0',
  ];
  return forBothShells(sh.join('; '), powerShell.join('; '));
}

/** Adds or renews the start hook that tells a teammate who lacks the plugin. `installCommand` must hold no quote or `$`. */
export function wireInstallReminder(settings: JsonFile, installCommand: string): void {
  const handler = { type: 'command', command: reminderLine(installCommand), timeout: 5 };
  setHandler(settings, 'SessionStart', LEAD, handler, { matcher: 'startup|resume' });
}
