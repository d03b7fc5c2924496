import { type Runtime, respond } from '../../core/runtime/respond.ts';
import { statOf } from '../../lib/files.ts';
import { orUndefined } from '../../lib/values.ts';
import { type Answer, frameOf, HAND_OVER, lineReader } from './frames.ts';
import { giveBackMemory, limitHeap } from './memory.ts';

const HEARTBEAT_MS = 1000;
/** Longer than the gaps between the events that lead up to a request, and shorter than a model takes to answer one. */
const IDLE_MS = 200;
/** A larger call goes to a process of its own, where it holds up no other call and its memory is given back. */
const ALLOWANCE = 20_000;

const send = (answer: Answer): void => void process.stdout.write(`${JSON.stringify(answer)}\n`);

/** Answers the events that the hooks module relays, until Claude Code closes the pipe. */
export function runWorker(runtime: Runtime): void {
  const begun = new Map<number, string>();
  let env: NodeJS.ProcessEnv = { ...process.env, [HAND_OVER]: undefined };
  let open = 0;
  /** The ids of declined calls, whose results would be analysed again. */
  const declinedCalls = new Set<string>();
  // Tells slow work from a hung worker.
  const heartbeat = setTimeout(() => {
    if (open === 0) return;
    process.stdout.write('\n');
    heartbeat.refresh();
  }, HEARTBEAT_MS);

  /** Only the latest event's, since the work holds on to its event, and a busy worker may never get to it. */
  let idleWork: (() => void)[] = [];
  const idle = setTimeout(() => {
    if (open > 0) return;
    // The event that needs the work does it again, and reports a failure.
    for (const work of idleWork.splice(0)) orUndefined(work);
    giveBackMemory();
  }, IDLE_MS);

  async function answer(id: number, event: string): Promise<void> {
    // An upgrade has removed this Node, which formatters and alerts are started with. The next worker gets the new one.
    if (open === 0 && !statOf(process.execPath)) process.exit(0);
    const declinedCall = [...declinedCalls].find((call) => event.includes(call));
    if (declinedCall && declinedCalls.delete(declinedCall)) return send({ id, declined: true });
    if (open++ === 0) heartbeat.refresh();
    // An error here ends the worker, and the script takes the event over.
    const response = await respond(runtime, { read: () => event, env, transport: 'worker', allowance: ALLOWANCE });
    const { reply, editsWait, needsCost, declined } = response;
    if (declined && response.event?.name === 'call') declinedCalls.add(response.event.event.id);
    open--;
    send({ id, reply, editsWait, needsCost, declined, status: response.status?.() });
    response.finish();
    if (response.idleWork?.length) idleWork = response.idleWork;
    idle.refresh();
    // Not before, since the first request waits for the start and the prompt.
    if (response.event?.name === 'call') limitHeap();
  }

  function take(line: string): void {
    const { id, kind, text } = frameOf(line);
    const event = (begun.get(id) ?? '') + text;
    begun.delete(id);
    if (kind === 'env') env = { ...env, ...JSON.parse(text), [HAND_OVER]: undefined };
    else if (kind === 'more') begun.set(id, event);
    else void answer(id, event);
  }

  process.stdin.setEncoding('utf8').on('data', lineReader(take));
  const exit = (): never => process.exit(0);
  process.stdin.on('close', exit);
  process.on('SIGTERM', exit);
}
