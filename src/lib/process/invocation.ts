/** A program and its arguments, or a user's command line in which `{file}` or `{files}` stands for `files`. */
export type Command = { program: string; args: readonly string[] } | { line: string; files?: readonly string[] };

interface Invocation {
  program: string;
  args: readonly string[];
  /** Variables to add to the environment. */
  env?: Record<string, string>;
  windowsVerbatimArguments?: true;
}

/** Includes any quotes that the user put around it, which would cancel Belay's own. */
const PLACEHOLDER = /(["']?)\{files?\}\1/g;

export function takesFiles(line: string): boolean {
  return line.search(PLACEHOLDER) >= 0;
}

/** cmd.exe has no argument list. It expands a variable only once, and between quotes no character of a path is special. */
function throughCmd(values: readonly string[], lineWith: (references: string) => string): Invocation {
  if (values.some((value) => /["\r\n]/.test(value))) throw new Error('cmd.exe cannot be given a quote or a line break');
  const env = Object.fromEntries(values.map((value, index) => [`BELAY_ARG_${index}`, value]));
  const line = lineWith(Array.from(Object.keys(env), (name) => `"%${name}%"`).join(' '));
  return { program: 'cmd.exe', args: ['/d', '/v:off', '/s', '/c', `"${line}"`], env, windowsVerbatimArguments: true };
}

/** How to start a command so that no argument and no file name is ever read as shell syntax. */
export function invocationOf(command: Command, platform: NodeJS.Platform = process.platform): Invocation {
  if ('program' in command) {
    const isBatchFile = platform === 'win32' && /\.(cmd|bat)$/i.test(command.program);
    return isBatchFile ? throughCmd([command.program, ...command.args], (references) => references) : command;
  }
  const { line, files = [] } = command;
  const lineWith = (references: string): string => line.replace(PLACEHOLDER, () => references);
  if (platform === 'win32') return throughCmd(files, lineWith);
  return { program: '/bin/sh', args: ['-c', lineWith('"$@"'), 'sh', ...files] };
}
