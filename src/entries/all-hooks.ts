import { hooks } from '#generated/hooks';
import type { Response } from '../core/runtime/respond.ts';
import { runScript } from '../core/runtime/script.ts';
import { readStandardInput } from '../core/runtime/stdio.ts';
import { analyse } from '../hooks/analyse.ts';
import { WORKER_FLAG } from '../hosts/claude-code/frames.ts';
import { pluginHosts } from '../hosts/index.ts';
import { retrying, runWorker, startWorker, takeRelayState } from '../hosts/worker/start.ts';
import { workspace } from '../workspace/index.ts';
import { SCAN_FLAG, scanAsAsked } from '../workspace/snapshots/prepare.ts';

/** The event, where `belay.ts` has read it. */
declare const givenInput: Buffer | undefined;

let kind = 'none';

/** One word for the code that this run has used, for the cache of `belay.ts`: the event, the tool, and the program. */
export const kindOfRun = (): string => kind;

function noteKind({ name, event }: Response): void {
  const call = event?.name === 'call' ? event.event : event?.name === 'ended' ? event.call : undefined;
  kind = [name, call?.tool, /^(git )?[a-z]{1,12}\b/.exec(call?.command ?? '')?.[0]]
    .filter((part) => typeof part === 'string')
    .join('.')
    .replace(/\W/g, '.')
    .slice(0, 60);
}

const input = typeof givenInput === 'undefined' ? undefined : givenInput;
const [wiredTo = '', ...args] = process.argv.slice(2);
const runtime = { hooks, hosts: pluginHosts, workspace, analyse };
const relayState = takeRelayState(process.env);

function onResponse(response: Response): void {
  noteKind(response);
  // An event without a name is an editor's, in which Belay guards nothing.
  if (relayState && response.name) startWorker(wiredTo, process.env);
}

if (wiredTo === WORKER_FLAG) runWorker(runtime, args);
else if (wiredTo === SCAN_FLAG) scanAsAsked(input ?? readStandardInput());
else
  void runScript(relayState === 'failed' ? { ...runtime, hosts: retrying(pluginHosts) } : runtime, {
    input,
    onResponse,
  });
