import { hooks } from '#generated/hooks';
import type { Response } from '../core/runtime/respond.ts';
import { runScript } from '../core/runtime/script.ts';
import { readStandardInput } from '../core/runtime/stdio.ts';
import { analyse } from '../hooks/analyse.ts';
import { WORKER_FLAG } from '../hosts/claude-code/frames.ts';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { runWorker } from '../hosts/claude-code/worker.ts';
import { pluginHosts } from '../hosts/index.ts';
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
if (process.argv[2] === WORKER_FLAG) runWorker({ hooks, hosts: [claudeCode], workspace, analyse });
else if (process.argv[2] === SCAN_FLAG) scanAsAsked(input ?? readStandardInput());
else void runScript({ hooks, hosts: pluginHosts, workspace, analyse }, { input, onResponse: noteKind });
