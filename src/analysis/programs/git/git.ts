import type { Arg } from '../../../core/effect.ts';
import type { ConfigEntry } from '../../../lib/git/config.ts';
import { configAt } from '../../git/site.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output, Program } from '../../program.ts';
import { literal } from '../../values.ts';
import { nameOf } from './arguments.ts';
import { commandNamed } from './commands.ts';
import { GitCallElsewhere, JUDGED_ELSEWHERE } from './elsewhere.ts';
import { GitCall, type Globals } from './git-call.ts';

function entryOf(setting: Arg): ConfigEntry {
  const [key = '', ...value] = nameOf(setting).split('=');
  return [key, value.length > 0 ? value.join('=') : 'true'];
}

function fromVariables(call: Invocation): Globals {
  const { env } = call;
  const numbers = Object.keys(env).flatMap((name) => /^GIT_CONFIG_KEY_(\d+)$/.exec(name)?.[1] ?? []);
  const settings = numbers.map((number): ConfigEntry => {
    const value = env[`GIT_CONFIG_VALUE_${number}`];
    return [env[`GIT_CONFIG_KEY_${number}`]?.text ?? '', value ? nameOf(value) : ''];
  });
  const [gitDir, workTree] = [env.GIT_DIR, env.GIT_WORK_TREE].map((value) => value && call.pathOf(value));
  return { cwd: env.GIT_DIR && !gitDir ? undefined : call.cwd, settings, gitDir, workTree };
}

function withOption(globals: Globals, name: string, value: Arg, call: Invocation): Globals {
  const path = (): string | undefined => new GitCall(call, [], globals).pathOf(value);
  if (name === '-C') return { ...globals, cwd: path() };
  if (name === '-c') return { ...globals, settings: [...globals.settings, entryOf(value)] };
  if (name === '--git-dir') return path() ? { ...globals, gitDir: path() } : { ...globals, cwd: undefined };
  return name === '--work-tree' ? { ...globals, workTree: path() } : globals;
}

/** Git splits an alias at spaces outside quotes, and expands nothing in it. */
function wordsOf(alias: string): Arg[] {
  const words = alias.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => literal(word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2')));
}

function runGit(call: Invocation, argv: Arg[], outer: Globals, aliases: string[]): Output | undefined {
  const values = '-C -c --git-dir --work-tree --namespace --config-env --attr-source --super-prefix';
  const { options, operands, has } = parseOptions(argv, { values, stopAtOperand: true });
  const [name, ...args] = operands;
  if (!name?.known || has('-h --help -v --version') || args[0]?.text === '--help') return;
  if (call.elsewhere) {
    const git = new GitCallElsewhere(call, args, { cwd: undefined, settings: [] });
    if (JUDGED_ELSEWHERE.test(name.text)) commandNamed(name.text)?.(git);
    return {};
  }
  let globals = outer;
  for (const option of options) if (option.value) globals = withOption(globals, option.name, option.value, call);
  const git = new GitCall(call, args, globals);
  const command = commandNamed(name.text);
  if (command) return args.length === 1 && args[0]?.text === '-h' ? undefined : command(git);
  const alias = aliases.includes(name.text) ? undefined : configAt(git.site()).get(`alias.${name.text}`);
  if (alias?.startsWith('!')) return git.runScript(alias.slice(1), args);
  return alias ? runGit(call, [...wordsOf(alias), ...args], globals, [...aliases, name.text]) : undefined;
}

export const git: Program = {
  names: ['git', 'hub'],
  analyse: (call) => runGit(call, call.args, fromVariables(call), []),
};
