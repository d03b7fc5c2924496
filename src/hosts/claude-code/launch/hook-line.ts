import { OLDEST_NODE } from './failure.ts';

/**
 * One line for sh and for PowerShell, which reads hooks on Windows without Git Bash. To sh, the first quote is a letter
 * and the second is in a comment. To PowerShell, the two enclose a string. Neither starts a process for it.
 */
export function forBothShells(sh: string, powerShell: string): string {
  if (sh.includes("'")) throw new Error(`A single quote would end PowerShell's string: ${sh}`);
  return `echo \\' >/dev/null; ${sh}; exit #' >$null; ${powerShell}`;
}

const GIT_DIR = 'git rev-parse --git-common-dir';

/** Ends a line with 0 if there is an empty switch file. It needs neither Node nor any file of Belay's. */
export const EXIT_IF_OFF = {
  sh: [
    `for d in "\${CLAUDE_CONFIG_DIR:-$HOME/.claude}" "$CLAUDE_PROJECT_DIR/.claude" "$(${GIT_DIR} 2>/dev/null)/../.claude"`,
    'do f="$d/hooks/disabled"; [ -f "$f" ] && { [ ! -s "$f" ] || { grep -q "[[:alnum:]#]" "$f"; [ $? = 1 ]; }; } && exit 0',
    'done',
  ].join('; '),
  powerShell: [
    '$u = "$HOME/.claude"; if ($env:CLAUDE_CONFIG_DIR) { $u = $env:CLAUDE_CONFIG_DIR }',
    `foreach ($d in $u, "$env:CLAUDE_PROJECT_DIR/.claude", "$(${GIT_DIR} 2>$null)/../.claude") { $t = Get-Content -Raw -LiteralPath "$d/hooks/disabled" 2>$null`,
    `if ($? -and "$t" -notmatch '\\S') { exit 0 } }`,
  ].join('; '),
};

/** Where the PATH has no Node, the one that last ran the plugin serves (see `rememberNode`). */
const WITH_LAST_NODE =
  'command -v node >/dev/null || { read -r n <"${CLAUDE_CONFIG_DIR:-$HOME/.claude}/belay/node" && PATH="$PATH:${n%/*}"; } 2>/dev/null';

/**
 * The line for a hook that runs without the plugin. When `command` fails, an empty switch file lets the event pass.
 * Without one, the line says what is needed, and a guard's stops the call.
 */
export function standaloneLine(command: string, name: string, isGuard: boolean): string {
  const message = `The hook ${name} could not run. It needs Node ${OLDEST_NODE} or later and its own files. The user can switch Belay off with an empty file, .claude/hooks/disabled.`;
  const reply = JSON.stringify({ systemMessage: message });
  const sh = [
    WITH_LAST_NODE,
    `${command} && exit`,
    EXIT_IF_OFF.sh,
    isGuard ? `echo "${message}" >&2; exit 2` : `echo ${JSON.stringify(reply)}`,
  ];
  const powerShell = [
    `${command.replace('$CLAUDE_', '$env:CLAUDE_')}; if ($?) { exit }`,
    EXIT_IF_OFF.powerShell,
    isGuard ? `[Console]::Error.WriteLine('${message}'); exit 2` : `'${reply}'`,
  ];
  return forBothShells(sh.join('; '), powerShell.join('; '));
}
