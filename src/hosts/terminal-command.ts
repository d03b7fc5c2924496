import { join } from 'node:path';

/** The command line that runs a script with Node, quoted for the user's shell. */
export function nodeCommand(script: string, line: string): string {
  const quote = process.platform === 'win32' ? "''" : "'\\''";
  return `node ${/^[\w/.@-]+$/.test(script) ? script : `'${script.replaceAll("'", quote)}'`} ${line}`;
}

/** How the user runs Belay where a plugin has no commands of its own, and its `bin/` is not on the PATH. */
export function terminalCommand(line: string): string {
  const plugin = process.env.CLAUDE_PLUGIN_ROOT;
  return plugin ? nodeCommand(join(plugin, 'bin', 'belay'), line) : `belay ${line}`;
}
