import { MEGABYTE } from '../../lib/limits.ts';
import { messageOf } from '../../lib/values.ts';
import { isGuard } from '../hook.ts';
import { chooseHost } from './choose-host.ts';
import { eventTooLarge, type Response, type Runtime, respond } from './respond.ts';
import { EVENT_MEGABYTES, print, readStandardInput } from './stdio.ts';

function decodeEvent(bytes: Buffer): string {
  if (bytes.length >= EVENT_MEGABYTES * MEGABYTE) throw eventTooLarge();
  return new TextDecoder().decode(bytes);
}

interface ScriptOptions {
  /** Standard input, where it has been read already. */
  input?: Buffer;
  onResponse?(response: Response): void;
}

/** Runs hooks as a command hook: the event on standard input, the reply on standard output. */
export async function runScript(runtime: Runtime, { input, onResponse }: ScriptOptions = {}): Promise<void> {
  const { env } = process;
  const wiredTo = process.argv[2];
  const read = (): string => decodeEvent(input ?? readStandardInput());
  try {
    const response = await respond(runtime, { read, wiredTo, env, transport: 'script' });
    for (const line of [response.reply ?? []].flat()) print(1, JSON.stringify(line));
    response.finish();
    onResponse?.(response);
    // A handler that ran out of time may still hold the process open.
    process.exit(0);
  } catch (error) {
    const { host, wiredTo: event } = chooseHost(runtime.hosts, {}, wiredTo, env);
    const stops = host.receive({}, event, env)?.guarded && runtime.hooks.some(isGuard);
    print(2, `Belay failed: ${messageOf(error)}. The user can run ${host.command('doctor')}.`);
    process.exit(stops ? 2 : 1);
  }
}
