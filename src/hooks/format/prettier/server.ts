import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { Capture } from '../../../lib/process/capture.ts';
import { asOrphan } from '../../../lib/process/orphan.ts';
import { type Ending, type RunOptions, timedOut } from '../../../lib/process/run.ts';
import { killOnExit } from '../../../lib/process/tree.ts';
import type { FormatResult } from '../product.ts';

export interface Request {
  file: string;
  text: string;
  ignorePaths: string[];
  isTemplate: boolean;
}

/** `isStale`: a module that the process has loaded has changed since. */
type Reply = { text: string } | { error: string; isSyntaxError: boolean } | { isStale: true };

/**
 * What `prettier --stdin-filepath` does, in Prettier 2 and 3, for each message. A template gets only a parser that knows
 * templates: the built-in ones among them only where the config asks for them by name.
 */
const SCRIPT = `
const { statSync } = require('node:fs');
const folder = process.argv.pop();
process.execArgv = [];
const startedAt = Date.now();
const hasChanged = (path) => !(statSync(path, { throwIfNoEntry: false })?.ctimeMs <= startedAt);
async function answer({ file, text, ignorePaths, isTemplate }) {
  if (Object.keys(require.cache).some(hasChanged)) return { isStale: true };
  const prettier = require(folder);
  await prettier.clearConfigCache();
  for (const ignorePath of ignorePaths)
    if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return { text };
  const options = (await prettier.resolveConfig(file, { editorconfig: true })) ?? {};
  const parser = options.parser ?? (await prettier.getFileInfo(file, { plugins: options.plugins })).inferredParser;
  const knowsTemplates =
    /template|jinja|django|nunjucks|liquid|twig|melody|blade|erb|ejs|smarty|helm/.test(parser) ||
    /^(glimmer|angular|vue|lwc)$/.test(options.parser);
  if (!parser || (isTemplate && !knowsTemplates)) return { text };
  return { text: await prettier.format(text, { ...options, parser, filepath: file }) };
}
process.on('message', async (request) => {
  const reply = await answer(request).catch((error) => ({ error: String(error), isSyntaxError: Boolean(error?.loc) }));
  process.send({ belay: reply });
});
process.on('disconnect', () => process.exit());`;

const STDERR_BYTES = 16 * 1024;

/**
 * A process that holds one project's Prettier. It ends with Belay, and does not keep Belay from ending. It starts as an
 * orphan, because Claude Code's exit takes half a second longer if the worker has a descendant.
 */
export class PrettierServer {
  isRunning = true;
  private readonly child: ChildProcess;
  private readonly stderr = new Capture(STDERR_BYTES);
  private readonly endGroup: () => void;
  private onAnswer?: (answer: Reply | Ending) => void;

  constructor(folder: string, { cwd, env }: RunOptions) {
    // Its config and plugins may print, so the text goes over a channel of its own.
    this.child = spawn(...asOrphan(process.execPath, ['-e', SCRIPT, folder]), {
      cwd,
      env,
      stdio: ['ignore', 'ignore', 'pipe', 'ignore', 'ipc'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    const { child } = this;
    this.endGroup = child.pid === undefined ? () => {} : killOnExit(child.pid, asOrphan);
    child.stderr?.on('data', (chunk) => this.stderr.add(chunk));
    child.on('message', (message: { belay?: Reply } | null) => message?.belay && this.onAnswer?.(message.belay));
    child.on('error', ({ message }) => this.end({ status: 'missing', how: `could not be started (${message})` }));
    child.on('disconnect', () => this.end({ status: 'failed', how: 'ended without a result' }));
    child.unref();
    child.channel?.unref();
    (child.stderr as Socket | null)?.unref();
  }

  /** One request at a time. Undefined where the process has stopped because it was out of date. */
  async format(request: Request, timeoutMs: number): Promise<FormatResult | undefined> {
    const timer = setTimeout(() => this.end(timedOut(timeoutMs)), timeoutMs);
    const answer = await new Promise<Reply | Ending>((resolve) => {
      this.onAnswer = resolve;
      // A failure to send shows as the process's end.
      this.child.send?.(request, () => {});
    });
    clearTimeout(timer);
    if ('text' in answer) return Buffer.from(answer.text);
    if ('status' in answer) return { ...answer, stderr: this.stderr.bytes().toString() };
    // Node remembers a module that failed to load, even once it has been repaired or installed.
    if (!('error' in answer && answer.isSyntaxError)) this.stop();
    return 'error' in answer ? { status: 'failed', how: 'failed', stderr: answer.error } : undefined;
  }

  stop(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    this.endGroup();
    this.child.kill('SIGKILL');
  }

  private end(ending: Ending): void {
    this.stop();
    this.onAnswer?.(ending);
  }
}
