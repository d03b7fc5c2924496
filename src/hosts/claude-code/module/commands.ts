import { isSlashCommand, SKILL_FLAG, SLASH_COMMANDS } from '../../../core/slash-commands.ts';
import { type Fields, messageOf } from '../../../lib/values.ts';
import { SESSION_ID } from '../frames.ts';
import { chooseApproval } from './allow-dialog.ts';
import type { Engine, Next, Result, Row } from './engine.ts';
import { screenRow } from './leaks.ts';
import { runNode } from './node.ts';

export interface CommandRun {
  command: string;
  args: string;
  origin?: { kind: string };
}

/** The terminal, Remote Control, and `-p` or an editor. The agent can write a scheduled prompt or a peer's message. */
const USER_ORIGINS = ['composer', 'bridge', 'sdk'];
const TIMEOUT_MS = 120_000;

/** The latest answer of a command that could not run, until its row has passed. */
let failure: string | undefined;

/** Claude Code draws an answer as Markdown, which would hide parts of a command that waits for approval. */
function verbatim(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  // The plugin's name is put in front, and a fence must start its line.
  return `\n${fence}text\n${text}\n${fence}`;
}

/** What `belay` printed. From a skill it always exits with 0, so any other status means that it could not run. */
async function outputOf($: Engine, name: string, args: string, { webhook }: Fields): Promise<string> {
  const env: Record<string, string> = { ...(await $.process.hookEnv()), [SESSION_ID]: await $.session.id() };
  // Command hooks are given the plugin's option this way, and `doctor --notify` tests it.
  if (typeof webhook === 'string') env.CLAUDE_PLUGIN_OPTION_WEBHOOK = webhook;
  const command = [`${$.plugin.root}/dist/cli.cjs`, name, SKILL_FLAG];
  const stdin = `${env.CLAUDE_PROJECT_DIR ?? ''}\n${args}\n`;
  const { exitCode, stdout, stderr } = await runNode($, command, { env, stdin, timeoutMs: TIMEOUT_MS });
  if (exitCode === 0) return `${stdout}${stderr}`.trimEnd();
  const said = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? stderr.trim().split('\n')[0];
  throw new Error(`node exited with ${exitCode}${said ? `: ${said.slice(0, 300)}` : ''}`);
}

/** Without a stop to offer, or a choice, the command lists what is allowed. */
async function approvalChosen($: Engine): Promise<string> {
  const offers = await outputOf($, 'allow', `--offers ${await $.session.id()}`, {});
  return (offers.startsWith('[') && (await chooseApproval($, JSON.parse(offers)))) || '--list';
}

/** Answers a slash command in place of its skill, which would need a model turn and would run inside the sandbox. */
export async function answerCommand(
  $: Engine,
  run: CommandRun,
  next: Next<CommandRun>,
  options: Fields,
): Promise<Result> {
  const name = run.command.slice(run.command.indexOf(':') + 1);
  if (!isSlashCommand(name)) return next(run);
  if (!USER_ORIGINS.includes(run.origin?.kind ?? ''))
    return { text: `/${run.command} was not run, because only the user may run it.` };
  try {
    const note = SLASH_COMMANDS[name]?.note;
    const args = name === 'allow' && run.args.trim() === '' ? await approvalChosen($) : run.args;
    return { text: verbatim(await outputOf($, name, args, options)), ...(note && { context: [note] }) };
  } catch (error) {
    failure = [
      `/${run.command} could not run (${messageOf(error)}).`,
      'Belay needs Node 20 or later, and its own files.',
      'To switch Belay off without Node, make the empty file .claude/hooks/disabled in the project or in your home folder.',
    ].join('\n');
    // The way out is for the user, and not for the agent.
    return { text: verbatim(failure), isTextDisplayOnly: true };
  }
}

/** With Node broken, screening withholds every row. The one that says so is never sent to the model, and stays. */
export async function screenCommandRow($: Engine, row: Row, next: Next<Row>): Promise<Result> {
  const isFailure = row.message.content.some(({ text }) => failure && String(text).includes(failure));
  if (!isFailure) return screenRow($, row, next);
  failure = undefined;
  return next(row);
}
