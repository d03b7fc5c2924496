import { join } from 'node:path';

/** How the user runs Belay where a plugin has no commands of its own, and its `bin/` is not on the PATH. */
export function terminalCommand(line: string): string {
  const plugin = process.env.CLAUDE_PLUGIN_ROOT;
  if (!plugin) return `belay ${line}`;
  const program = join(plugin, 'bin', 'belay');
  const quote = process.platform === 'win32' ? "''" : "'\\''";
  return `node ${/^[\w/.@-]+$/.test(program) ? program : `'${program.replaceAll("'", quote)}'`} ${line}`;
}
