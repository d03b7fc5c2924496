import { type Runtime, respond } from '../../core/runtime/respond.ts';
import { type Answer, frameOf, HAND_OVER, lineReader } from './frames.ts';

const HEARTBEAT_MS = 1000;

/** Answers the events that the hooks module relays, until Claude Code closes the pipe. */
export function runWorker(runtime: Runtime): void {
  const begun = new Map<number, string>();
  let env: NodeJS.ProcessEnv = { ...process.env, [HAND_OVER]: undefined };
  let open = 0;
  // Tells slow work from a hung worker.
  const heartbeat = setTimeout(() => {
    if (open === 0) return;
    process.stdout.write('\n');
    heartbeat.refresh();
  }, HEARTBEAT_MS);

  async function answer(id: number, event: string): Promise<void> {
    if (open++ === 0) heartbeat.refresh();
    // An error here ends the worker, and the script takes the event over.
    const { reply, editsWait, finish } = await respond(runtime, { read: () => event, env, transport: 'worker' });
    open--;
    process.stdout.write(`${JSON.stringify({ id, reply, editsWait } satisfies Answer)}\n`);
    finish();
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
