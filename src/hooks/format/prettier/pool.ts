import { stampOf, statOf } from '../../../lib/files.ts';
import type { RunOptions } from '../../../lib/process/run.ts';
import { digest } from '../../../lib/text.ts';
import { type FormatFailure, type FormatResult, refusal } from '../product.ts';
import { PrettierServer, type Request } from './server.ts';

export const IDLE_MS = 5 * 60_000;
/** Each takes about 200 MB. */
const MOST_IDLE_SERVERS = 2;
const MOST_RESULTS = 20;
const MOST_RESULT_BYTES = 200_000;

const stampAt = (path: string): string => {
  const stats = statOf(path);
  return stats ? stampOf(stats) : '';
};

/** One installed Prettier, in one config's folder. Its process is started when it is needed, and again after a change. */
class WarmPrettier {
  /** How many requests have not been answered. */
  open = 0;
  private server?: PrettierServer;
  /** The files that the process's results depend on, as they were when it first met them. */
  private readonly stamps = new Map<string, string>();
  /** The latest results, so that the text that the agent read is not formatted again to judge its style. */
  private readonly results = new Map<string, Buffer>();
  private queue: Promise<unknown> = Promise.resolve();
  private lastHang?: FormatFailure;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly folder: string) {}

  async format(request: Request, inputs: readonly string[], options: RunOptions): Promise<FormatResult> {
    const { lastHang } = this;
    clearTimeout(this.idleTimer);
    this.open++;
    // The requests that waited behind a hang do not each wait for one of their own.
    const result = this.queue.then(() =>
      this.lastHang && this.lastHang !== lastHang ? this.lastHang : this.formatNow(request, inputs, options),
    );
    this.queue = result.catch(() => {});
    return result.finally(() => {
      if (--this.open === 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    });
  }

  stop(): void {
    this.server?.stop();
    this.stamps.clear();
    this.results.clear();
  }

  private async formatNow(request: Request, inputs: readonly string[], options: RunOptions): Promise<FormatResult> {
    if ([...this.stamps].some(([path, stamp]) => stampAt(path) !== stamp)) this.stop();
    for (const path of inputs) this.stamps.set(path, stampAt(path));
    const key = digest(JSON.stringify([request, inputs]));
    const ask = (): Promise<FormatResult | undefined> => {
      if (!this.server?.isRunning) this.server = new PrettierServer(this.folder, options);
      return this.server.format(request, options.timeoutMs);
    };
    // A process that was out of date has stopped, so the second question goes to a new one.
    const result = this.results.get(key) ?? (await ask()) ?? (await ask()) ?? refusal('gave no result');
    if (Buffer.isBuffer(result)) this.keep(key, result);
    else if (result.status === 'timed-out') this.lastHang = result;
    return result;
  }

  private keep(key: string, result: Buffer): void {
    if (result.length <= MOST_RESULT_BYTES) this.results.set(key, result);
    for (const old of [...this.results.keys()].slice(0, -MOST_RESULTS)) this.results.delete(old);
  }
}

/** The most recently used comes last. */
const pool = new Map<string, WarmPrettier>();

/** Formats with the Prettier in `folder`. A change to one of `inputs` restarts it. */
export async function formatWithPool(
  folder: string,
  request: Request,
  inputs: readonly string[],
  options: RunOptions,
): Promise<FormatResult> {
  // Prettier finds plugins from the folder that it runs in.
  const key = JSON.stringify([folder, options.cwd]);
  const prettier = pool.get(key) ?? new WarmPrettier(folder);
  pool.delete(key);
  pool.set(key, prettier);
  const result = await prettier.format(request, inputs, options);
  for (const [oldKey, old] of [...pool].filter(([, { open }]) => open === 0).slice(0, -MOST_IDLE_SERVERS)) {
    old.stop();
    pool.delete(oldKey);
  }
  return result;
}
