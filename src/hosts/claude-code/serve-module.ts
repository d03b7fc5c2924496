import type { Response, Runtime } from '../../core/runtime/respond.ts';
import type { Worker } from '../worker/worker.ts';
import { type Answer, frameOf, HAND_OVER, lineReader } from './frames.ts';

function send(id: number, response: Response | undefined): void {
  const { reply, editsWait, needsCost } = response ?? {};
  const answer: Answer = response
    ? { id, reply, editsWait, needsCost, status: response.status?.() }
    : { id, declined: true };
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}

/** Gives the worker the events that the hooks module sends, and exits when Claude Code closes the pipe. */
export function serveModule(worker: Worker, runtime: Runtime): void {
  const begun = new Map<number, string>();
  let env: NodeJS.ProcessEnv = { ...process.env, [HAND_OVER]: undefined };
  const heartbeat = (): void => void process.stdout.write('\n');

  function take(line: string): void {
    const { id, kind, text } = frameOf(line);
    const event = (begun.get(id) ?? '') + text;
    begun.delete(id);
    const reply = (response?: Response): void => send(id, response);
    if (kind === 'env') env = { ...env, ...JSON.parse(text), [HAND_OVER]: undefined };
    else if (kind === 'more') begun.set(id, event);
    else void worker.answer({ runtime, event, env, transport: 'worker', heartbeat, reply });
  }

  process.stdin.setEncoding('utf8').on('data', lineReader(take));
  process.stdin.on('close', () => process.exit(0));
}
