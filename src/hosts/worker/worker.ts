import { dirname, join } from 'node:path';
import { type Response, type Runtime, respond } from '../../core/runtime/respond.ts';
import type { Transport } from '../../core/state/telemetry.ts';
import { stampOf, statOf } from '../../lib/files.ts';
import { orUndefined } from '../../lib/values.ts';
import { giveBackMemory, limitHeap } from './memory.ts';

const HEARTBEAT_MS = 1000;
/** Longer than the gaps between the events that lead up to a request, and shorter than a model takes to answer one. */
const IDLE_MS = 100;
/** Enough for a batch of calls. Idle work holds on to its event, and a busy worker may never get to it. */
const IDLE_EVENTS = 8;
/** A larger call goes to a process of its own, where it holds up no other call and its memory is given back. */
const ALLOWANCE = 20_000;

/** One event, from the hooks module or from the relay. */
export interface Job {
  runtime: Runtime;
  event: string;
  wiredTo?: string;
  env: NodeJS.ProcessEnv;
  transport: Transport;
  /** Called before any hook sees the event. */
  begin?(): void;
  /** Called each second while the answer is out, so that slow work is not taken for a frozen worker. */
  heartbeat(): void;
  /** Without a response, the event is left to the script. */
  reply(response?: Response): void;
}

/** The plugin's folder as the agent names it. After an update, that is a link to other files than those that run here. */
export const pluginFolder = (): string => dirname(dirname(process.argv[1] ?? ''));

/** Changes when Belay is updated, and when an upgrade removes the Node that formatters and alerts are started with. */
function installationStamp(): string {
  const files = [join(pluginFolder(), 'dist/all-hooks.cjs'), process.execPath].map(statOf);
  return files.map((stats) => stats && stampOf(stats)).join();
}

/** Keeps Belay running between events. An error ends the process, and the script then takes over the open events. */
export class Worker {
  private readonly stamp = installationStamp();
  private readonly open = new Set<Job>();
  /** The ids of declined calls, whose results would be analysed again. */
  private readonly declinedCalls = new Set<string>();
  private idleWork: (() => void)[][] = [];

  private readonly heartbeat = setTimeout(() => {
    for (const job of this.open) job.heartbeat();
    if (this.open.size > 0) this.heartbeat.refresh();
  }, HEARTBEAT_MS);

  private readonly idle = setTimeout(() => {
    if (this.open.size > 0) return;
    // The event that needs the work does it again, and reports a failure.
    for (const work of this.idleWork.splice(0).flat()) orUndefined(work);
    // Not before that work has handed its part to other processes.
    setImmediate(giveBackMemory);
  }, IDLE_MS);

  constructor() {
    limitHeap();
    process.on('SIGTERM', () => process.exit(0));
  }

  async answer(job: Job): Promise<void> {
    const { runtime, event, wiredTo, env, transport } = job;
    if (installationStamp() !== this.stamp) return this.open.size > 0 ? job.reply() : process.exit(0);
    const declinedCall = [...this.declinedCalls].find((call) => event.includes(call));
    if (declinedCall && this.declinedCalls.delete(declinedCall)) return job.reply();

    if (this.open.size === 0) this.heartbeat.refresh();
    this.open.add(job);
    job.begin?.();
    const response = await respond(runtime, { read: () => event, wiredTo, env, transport, allowance: ALLOWANCE });
    this.open.delete(job);
    if (response.declined && response.event?.name === 'call') this.declinedCalls.add(response.event.event.id);
    job.reply(response.declined ? undefined : response);
    response.finish();
    if (response.idleWork?.length) this.idleWork = [...this.idleWork, response.idleWork].slice(-IDLE_EVENTS);
    this.idle.refresh();
  }
}
