import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import { ADDED_FOLDERS, type Answer } from '../frames.ts';
import { CANNOT_RUN } from '../launch/failure.ts';
import { askWorker, connectToWorker, scriptOf, sendEnv, type WorkerConnection } from './connection.ts';
import type { Engine, Result } from './engine.ts';
import { replyWithoutScript } from './failure.ts';
import { runNode } from './node.ts';
import { noteEndOfRun, withCost } from './spending.ts';

const MOST_STARTS = 4;
/** A worker that ran this long and then ended, as after an update, was no failed start. */
const SOUND_AFTER_MS = 60_000;
const SCRIPT_TIMEOUT_MS = 600_000;

let current: Promise<WorkerConnection | undefined> | undefined;
let starts = 0;
let lastStartAt = 0;
let lastMessage: string | undefined;
let addedFolders = '';

/** What a command hook gets. Claude Code's own answer leaves out what a module has set. */
async function hookEnv($: Engine): Promise<Record<string, string>> {
  return { ...(await $.process.hookEnv()), [ADDED_FOLDERS]: addedFolders };
}

/** Tells the command hooks which worker to stand down for. With none, they run the script. */
async function handOver($: Engine, env: Record<string, string>, pid: number | 'none'): Promise<boolean> {
  // Claude Code wants the variable's name spelled out here.
  const { deny } = await $.env.set('BELAY_WORKER', `${env.CLAUDE_PID}:${pid}`);
  return deny === undefined;
}

async function startWorker($: Engine): Promise<WorkerConnection | undefined> {
  // On native Windows, the shell's `kill -0` does not know the system's process ids.
  if (!$.plugin.root.startsWith('/')) return undefined;
  const env = await hookEnv($);
  if (Date.now() - lastStartAt > SOUND_AFTER_MS) starts = 0;
  lastStartAt = Date.now();
  const mayStart = starts++ < MOST_STARTS && (await handOver($, env, 'none'));
  const link = mayStart ? await connectToWorker($, env).catch(() => undefined) : undefined;
  const handedOver = await handOver($, env, link?.pid ?? 'none');
  return handedOver && link?.pid ? link : undefined;
}

/** The live worker, started anew if it has died. Once this is undefined it stays so, and the command hooks do the work. */
export async function worker($: Engine): Promise<WorkerConnection | undefined> {
  const known = current;
  const link = await known;
  if (known && (!link || link.alive)) return link;
  if (current === known) current = startWorker($).catch(() => undefined);
  return current;
}

/** The project can move between prompts, by `/cd`. */
export async function refreshEnv($: Engine, link: WorkerConnection): Promise<void> {
  await sendEnv($, link, await hookEnv($));
}

/** Tells the worker and the command hooks which folders have been added to the session. Starts the worker if need be. */
export async function shareAddedFolders($: Engine): Promise<void> {
  const link = await worker($);
  const { value } = await $.state.get({ plugin: 'engine', key: 'rules' });
  if (!value) return;
  const { CLAUDE_PID: pid } = await hookEnv($);
  addedFolders = `${pid}:${JSON.stringify(value.directories.map(({ path }) => path))}`;
  await $.env.set('BELAY_ADDED_FOLDERS', addedFolders);
  if (link) await refreshEnv($, link);
}

async function askScript($: Engine, event: Fields, stdin: string): Promise<Reply | undefined> {
  const args = [scriptOf($), String(event.hook_event_name)];
  const env = await hookEnv($);
  const { exitCode, stdout } = await runNode($, args, { env, stdin, timeoutMs: SCRIPT_TIMEOUT_MS });
  if (exitCode !== 0) throw new Error(`Belay's script exited with ${exitCode}`);
  return stdout.trim() ? JSON.parse(stdout) : undefined;
}

/** While Belay cannot run, every event would say so again. */
export function tellUser($: Engine, message: string): void {
  const isNew = message !== lastMessage || !message.startsWith(CANNOT_RUN);
  // Claude Code draws a line break in a log entry as an unknown character.
  const lines = isNew ? message.split('\n').filter(Boolean) : [];
  // It also starts each entry with the plugin's name.
  for (const line of lines) $.ui.log(line.replace(/^Belay:? /, ''));
  lastMessage = message;
}

async function replyOrFallback($: Engine, event: Fields, json: string, answer: Answer | undefined): Promise<Reply> {
  const reply =
    (answer ? answer.reply : await askScript($, event, json).catch((error) => replyWithoutScript($, event, error))) ??
    {};
  if (reply.systemMessage) tellUser($, reply.systemMessage);
  noteEndOfRun(event, reply);
  return reply;
}

/** Belay's reply to an event: the worker's, or else the script's. */
export async function replyTo($: Engine, link: WorkerConnection | undefined, event: Fields): Promise<Reply> {
  const json = JSON.stringify(await withCost($, link, event));
  return replyOrFallback($, event, json, link && (await askWorker($, link, json)));
}

/**
 * The same, beside the answer of the hooks beneath, which run while the worker thinks. Belay's command hook is one of
 * them. It too runs the script if it finds the worker dead, so it ends first, and the second run sees what was counted.
 */
export async function replyBeside(
  $: Engine,
  link: WorkerConnection | undefined,
  event: Fields,
  beneath: () => Promise<Result>,
): Promise<[Reply, Result]> {
  const json = JSON.stringify(await withCost($, link, event));
  const [answer, result] = await Promise.all([link && askWorker($, link, json), beneath()]);
  return [await replyOrFallback($, event, json, answer), result];
}
