import { bareName } from '../../lib/paths/system.ts';
import { names } from '../operands.ts';
import type { Invocation, Output } from '../program.ts';
import { amended, textsOf } from '../values.ts';
import { isService } from './services/deletion.ts';
import { isInTable, optionValue } from './services/table.ts';
import { runWithAssignments } from './shell/wrappers.ts';
import { analyseUnknown } from './unknown.ts';

/** How far into the arguments a command is looked for. */
const MAX_OWN_WORDS = 20;

/** Programs whose words are a topic, a message or the names of tests and packages. */
const TAKE_DATA = new Set(
  names(`help info tldr cheat whatis apropos whence where hash alias compgen complete history howdoi
    say espeak figlet toilet banner cowsay yes logger wall gum notify-send terminal-notifier log warn error die fail
    pytest py.test jest vitest mocha ava bats rspec phpunit ctest playwright cypress
    apt apt-get apt-cache dpkg dnf yum apk pacman brew port pip pip3 gem go pgrep pkill killall pidof
    aider llm ollama`),
);
/** After one of these, the same holds for any program. */
const DATA_FOLLOWS =
  /^(?:-{0,2}(?:help|explain|search|grep|filter|tests?|message|title|name|dry-run)|-[hkm]|(?:un)?install|add|remove|upgrade|info|show|list|which|docs?|man|ask|new|create|check|lint|echo|say|send|log|complet(?:e|ions?))$/;
/** These have a `git` or an `rm` of their own, which works on something other than the current folder. */
const OWN_COMMANDS = new Set(names('pass gopass chezmoi dvc svn hg'));
/** These run their command in a container or on a device. */
const RUN_ELSEWHERE = new Set(names('adb lxc incus multipass limactl vagrant heroku fly flyctl dokku nerdctl'));
/** Programs' names that are also common subcommands. */
const ALSO_SUBCOMMANDS =
  /^(?:rm|rmdir|cp|mv|ln|ls|cat|head|tail|find|grep|diff|view|sort|split|touch|make|watch|env|time|script|ssh|tar|zip)$/;
/** As an argument, these are hardly ever the program of that name. */
const PLAIN_WORDS = /^(?:test|install|exec|type|file|command|stat|tree|console|pass|read|open|true|false|\W+)$/;

/** What comes right before the command where a tool with subcommands runs one. */
const RUNS_NEXT = /^(?:--|-c|--command|run|exec|proxy)$/;

const hasSubcommands = (program: string): boolean => isInTable(program) || isService({ program });

const areOptions = (words: readonly string[]): boolean =>
  words.every((word, index) => /^[-\d]|^\w+=/.test(word) || /^-[^=]*$/.test(words[index - 1] ?? ''));

/** Whether a program's name, after these words, starts a command and is no subcommand. */
function startsCommand(outer: string, before: readonly string[], inner: string): boolean {
  if (PLAIN_WORDS.test(inner)) return false;
  if (RUNS_NEXT.test(before.at(-1) ?? '')) return true;
  if (ALSO_SUBCOMMANDS.test(inner)) return !hasSubcommands(outer) && areOptions(before);
  return !hasSubcommands(outer) || areOptions(before) || before.some((word) => RUNS_NEXT.test(word));
}

function commandStart({ program, args }: Invocation, hasModule: (program: string) => boolean): number | undefined {
  // One word alone is a name rather than a whole command.
  const words = textsOf(args.slice(0, Math.min(args.length - 1, MAX_OWN_WORDS)));
  for (const [index, word] of words.entries()) {
    if (DATA_FOLLOWS.test(word)) return undefined;
    const inner = word.includes('bin/') ? bareName(word) : word;
    if ((hasModule(inner) || hasSubcommands(inner)) && startsCommand(program, words.slice(0, index), inner))
      return index;
  }
  return undefined;
}

/** The same command as one argument, as in `nodemon --exec 'git push'`. */
function runCommandLine(call: Invocation, hasModule: (program: string) => boolean): Output | undefined {
  const line = optionValue(call.args, /^(?:c|x|exec|command|cmd|run)$/) ?? '';
  const inner = /^([\w.-]+) /.exec(line)?.[1];
  if (!inner || PLAIN_WORDS.test(inner) || !(hasModule(inner) || hasSubcommands(inner))) return undefined;
  if (hasSubcommands(call.program) || DATA_FOLLOWS.test(call.args[0]?.text ?? '')) return undefined;
  analyseUnknown(call);
  return { carries: call.runScript(line).carries };
}

/** A program that has no module, given a whole command that has one, is taken to run it. Undefined for any other. */
export function runWrapped(call: Invocation, hasModule: (program: string) => boolean): Output | undefined {
  const { program, args } = call;
  if (TAKE_DATA.has(program) || OWN_COMMANDS.has(program) || /echo|print/i.test(program)) return undefined;
  const start = commandStart(call, hasModule);
  if (start === undefined) return runCommandLine(call, hasModule);
  analyseUnknown({ ...call, args: args.slice(0, start), stdin: {} });
  const settings = args.slice(0, start).filter(({ text }) => /^[A-Z_]\w*=/.test(text));
  const elsewhere = RUN_ELSEWHERE.has(program) ? 'container' : undefined;
  const output = runWithAssignments(call, [...settings, ...args.slice(start)], { elsewhere });
  return amended(output, { succeeds: undefined, likelySucceeds: undefined, predicted: true });
}
