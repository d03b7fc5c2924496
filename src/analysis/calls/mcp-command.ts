import type { Fields } from '../../lib/values.ts';

const TERMINAL = /process|shell|terminal|bash|(?:run|exec\w*)_command/i;
const REMOTE_TERMINAL = /ssh.*__.*(?:exec|run)/i;

const word = (value: unknown): string => (typeof value === 'string' ? `'${value.replaceAll("'", "'\\''")}'` : '');
const flagIf = (isSet: unknown, option: string): string => (isSet === true ? option : '');

/** The arguments of the git commands that can lose work or move a remote's branch, by the fields of git's servers. */
const GIT_ARGUMENTS: Record<string, (input: Fields) => string> = {
  push: ({ remote = 'origin', branch, remoteBranch, force, delete: deletes }) =>
    `${flagIf(force, '-f')} ${flagIf(deletes, '-d')} ${word(remote)} ${word(branch ?? 'HEAD')}${remoteBranch ? `:${word(remoteBranch)}` : ''}`,
  reset: ({ mode, target }) => `${flagIf(mode === 'hard', '--hard')} ${word(target)}`,
  clean: ({ directories, ignored }) => `-f ${flagIf(directories, '-d')} ${flagIf(ignored, '-x')}`,
};

/** The command line that an MCP tool runs, or that does what it does. `name` is `server__tool`. */
export function commandOfMcp(name: string, input: Fields): string | undefined {
  const verb = /__git_(push|reset|clean)$/.exec(name)?.[1];
  if (verb && input.dryRun !== true) {
    const folder = word(input.repo_path ?? input.path ?? input.directory ?? '.');
    return `git -C ${folder} ${verb} ${GIT_ARGUMENTS[verb]?.(input)}`;
  }
  const program = /__run_(\w+)_command$/.exec(name)?.[1];
  if (program && Array.isArray(input.args)) return [program, ...input.args.map(word)].join(' ');
  // AWS's server takes one command line or a list of them.
  if (input.cli_command) return [input.cli_command].flat().join('\n');
  if (REMOTE_TERMINAL.test(name) && input.command) return `ssh host ${word(input.command)}`;
  return TERMINAL.test(name) && typeof input.command === 'string' ? input.command : undefined;
}
