import { type Answer, framesOf, lineOf, lineReader, WORKER_FLAG, WORKER_NODE_FLAGS } from '../frames.ts';
import type { Engine } from './engine.ts';
import { findNode } from './node.ts';

/** Longer than the guards' own deadline, during which a sound worker says nothing either. */
const HUNG_AFTER_SECONDS = 12;

interface Waiter {
  settle(answer: Answer | undefined): void;
  /** Called each second while the answer is out. */
  tick(): void;
}

/** One running worker. */
export interface WorkerConnection {
  token: unknown;
  pid: number | undefined;
  alive: boolean;
  /** False once the worker is known to have nothing to do at the end of a batch. */
  editsWait: boolean;
  needsCost?: boolean;
  waiters: Map<number, Waiter>;
  lastId: number;
  silentSeconds: number;
  watched: boolean;
}

export function scriptOf($: Engine): string {
  return `${$.plugin.root}/dist/belay.cjs`;
}

function markDead(link: WorkerConnection): void {
  link.alive = false;
  for (const waiter of link.waiters.values()) waiter.settle(undefined);
}

/** Kills the worker before anyone is told, so that it cannot finish an event that the script has taken over. */
async function abandon($: Engine, link: WorkerConnection): Promise<void> {
  await $.process.signal({ token: link.token, signal: 'SIGKILL' }).catch(() => {});
  markDead(link);
}

let shownStatus = '';

function showStatus($: Engine, status: string | undefined): void {
  if (status === undefined || status === shownStatus) return;
  shownStatus = status;
  $.ui.status(status || undefined);
}

async function listen($: Engine, link: WorkerConnection): Promise<void> {
  const take = lineReader((line) => {
    // Anything else is a heartbeat, or the chatter of a version manager's shim.
    const answer: Answer | undefined = line.startsWith('{"id":') ? JSON.parse(line) : undefined;
    showStatus($, answer?.status);
    if (answer?.editsWait) link.editsWait = true;
    link.needsCost = answer?.needsCost ?? link.needsCost;
    if (answer) link.waiters.get(answer.id)?.settle(answer.declined ? undefined : answer);
  });
  for (;;) {
    const piece = await $.process.read({ token: link.token });
    if ('exit' in piece) return markDead(link);
    link.silentSeconds = 0;
    if (piece.stream === 'stdout') take(piece.text);
  }
}

/** One timer for all waiters, and none while the worker is idle. */
function watch($: Engine, link: WorkerConnection): void {
  if (link.watched || link.waiters.size === 0) return;
  link.watched = true;
  $.clock.after(1000, () => {
    link.watched = false;
    if (link.waiters.size > 0 && ++link.silentSeconds >= HUNG_AFTER_SECONDS) return void abandon($, link);
    for (const waiter of link.waiters.values()) waiter.tick();
    watch($, link);
  });
}

export async function connectToWorker($: Engine, env: Record<string, string>): Promise<WorkerConnection> {
  const argv = [await findNode($, env), ...WORKER_NODE_FLAGS, scriptOf($), WORKER_FLAG];
  // As in hooks/launch.sh: only the processes that the worker starts need these, and reading them doubles its start.
  const certificates = await $.env.get('NODE_EXTRA_CA_CERTS');
  const withoutCertificates = certificates ? { BELAY_CA_CERTS: certificates, NODE_EXTRA_CA_CERTS: '' } : undefined;
  const { token, pid } = await $.process.open({ argv, env: { ...env, ...withoutCertificates } });
  const link: WorkerConnection = {
    token,
    pid,
    alive: true,
    editsWait: true,
    waiters: new Map(),
    lastId: 0,
    silentSeconds: 0,
    watched: false,
  };
  listen($, link).catch(() => abandon($, link));
  return link;
}

export async function sendEnv($: Engine, link: WorkerConnection, env: Record<string, string>): Promise<void> {
  const text = lineOf({ id: 0, kind: 'env', text: JSON.stringify(env) });
  await $.process.send({ token: link.token, text }).catch(() => abandon($, link));
}

async function sendEvent($: Engine, link: WorkerConnection, id: number, json: string): Promise<void> {
  for (const frame of framesOf(id, json)) await $.process.send({ token: link.token, text: lineOf(frame) });
}

/** The worker's answer to one event, or undefined if it declined, died or hung. */
export async function askWorker($: Engine, link: WorkerConnection, json: string): Promise<Answer | undefined> {
  if (!link.alive) return undefined;
  const id = ++link.lastId;
  const waiter: Waiter = { settle: () => {}, tick: () => {} };
  // The timer is shared, so its first tick may come at once.
  const isSlow = new Promise<void>((resolve) => {
    let ticks = 0;
    waiter.tick = () => void (++ticks > 1 && resolve());
  });
  const answered = new Promise<Answer | undefined>((resolve) => {
    waiter.settle = resolve;
  }).finally(() => link.waiters.delete(id));
  link.waiters.set(id, waiter);
  sendEvent($, link, id, json).catch(() => abandon($, link));
  watch($, link);

  await Promise.race([answered, isSlow]);
  // A hook has ten seconds, not counting the time in which a call of its own is out. So a long wait keeps one out.
  while (link.waiters.has(id)) await Promise.race([answered, $.process.run(['/bin/sleep', '2']).catch(() => answered)]);
  return answered;
}
