import { type Fields, isFields } from '../../lib/values.ts';
import { byName } from '../handlers.ts';
import { partsOf } from '../programs/services/verbs.ts';

const TERMINAL = /process|shell|terminal|bash|(?:run|exec\w*)_commands?|(?:__|batch_)(?:exec|execute|run)$/i;
const RUNS_CODE = /\b(?:exec|execute|run|eval|evaluate|repl|interpreter)\b/;
const ON_HOST = /ssh.*__.*(?:exec|run)/i;
const IN_CONTAINER =
  /(?:docker|container|kube|k8s|pods?_|sandbox|e2b|daytona).*(?:exec|run)|(?:exec|run).*(?:container|pod|sandbox)/i;

/** By the names of a language, the command that takes its code as the next argument. */
const INTERPRETERS = byName([
  ['shell shellscript sh bash zsh', 'bash -c'],
  // Claude Code's `ide` server runs code in a notebook's kernel.
  ['python python3 py ipython jupyter ide', 'python -c'],
  ['javascript js node nodejs typescript ts bun deno', 'node -e'],
  ['powershell pwsh', 'pwsh -Command'],
  ['cmd batch', 'cmd /c'],
  ['ruby', 'ruby -e'],
  ['perl', 'perl -e'],
  ['php', 'php -r'],
]);

const word = (value: unknown): string => (typeof value === 'string' ? `'${value.replaceAll("'", "'\\''")}'` : '');
const flagIf = (isSet: unknown, option: string): string => (isSet === true ? option : '');

/** The arguments of the git commands that can lose work or move a remote's branch, by the fields of git's servers. */
const GIT_ARGUMENTS: Record<string, (input: Fields) => string> = {
  push: ({ remote = 'origin', branch, remoteBranch, force, delete: deletes }) =>
    `${flagIf(force, '-f')} ${flagIf(deletes, '-d')} ${word(remote)} ${word(branch ?? 'HEAD')}${remoteBranch ? `:${word(remoteBranch)}` : ''}`,
  reset: ({ mode, target }) => `${flagIf(mode === 'hard', '--hard')} ${word(target)}`,
  clean: ({ directories, ignored }) => `-f ${flagIf(directories, '-d')} ${flagIf(ignored, '-x')}`,
};

/** The command lines of one task. Its language is in a field or in the tool's name, and a terminal's is the shell's. */
function linesOf(name: string, task: Fields): string[] {
  const words = partsOf(name);
  const stated = task.language ?? task.languageId ?? task.lang ?? task.runtime ?? task.interpreter ?? task.shell;
  const languages = typeof stated === 'string' ? [stated.toLowerCase()] : words.filter((each) => each !== 'batch');
  // A browser's JavaScript reaches no file.
  const runsCode = RUNS_CODE.test(words.join(' ')) && !/browser|chrome|playwright|puppeteer/i.test(name);
  const interpreter = runsCode ? languages.map((each) => INTERPRETERS.get(each)).findLast(Boolean) : undefined;
  const code = task.code ?? task.script ?? task.source ?? task.command;
  if (interpreter && typeof code === 'string') return [`${interpreter} ${word(code)}`];
  if (!TERMINAL.test(name) && !ON_HOST.test(name) && !IN_CONTAINER.test(name)) return [];
  const command = task.command ?? task.cmd;
  if (Array.isArray(command)) return [command.map(word).join(' ')];
  const args = Array.isArray(task.args) ? task.args.map(word) : [];
  return typeof command === 'string' ? [[command, ...args].join(' ')] : [];
}

/** What a terminal or an interpreter is given, as one task or a list of them, with the place where it runs. */
function commandOfTasks(name: string, input: Fields): string | undefined {
  const listed = [input.commands, input.items, input.tasks].filter(Array.isArray).flat();
  const tasks = [input, ...listed.map((task) => (isFields(task) ? task : { command: task }))];
  const lines = tasks.flatMap((task) => linesOf(name, task));
  if (lines.length === 0) return undefined;
  const folder = word(input.cwd ?? input.workdir ?? input.working_directory ?? input.workingDirectory);
  const script = lines.map((line) => `( ${folder && `cd ${folder} || exit\n`}${line}\n)`).join('\n');
  if (ON_HOST.test(name)) return `ssh host ${word(script)}`;
  return IN_CONTAINER.test(name) ? `docker exec container sh -c ${word(script)}` : script;
}

/** The command line that an MCP tool runs, or that does what it does. `name` is `server__tool`. */
export function commandOfMcp(name: string, input: Fields): string | undefined {
  const verb = /__git_(push|reset|clean)$/.exec(name)?.[1];
  if (verb && input.dryRun !== true) {
    const folder = word(input.repo_path ?? input.path ?? input.directory ?? '.');
    return `git -C ${folder} ${verb} ${GIT_ARGUMENTS[verb]?.(input)}`;
  }
  const program = /__run_(\w+)_command$/.exec(name)?.[1];
  if (program && Array.isArray(input.args) && !input.command) return [program, ...input.args.map(word)].join(' ');
  // AWS's server takes one command line or a list of them.
  if (input.cli_command) return [input.cli_command].flat().join('\n');
  return commandOfTasks(name, input);
}
