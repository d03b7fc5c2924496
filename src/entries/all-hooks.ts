import { hooks } from '#generated/hooks';
import { runScript } from '../core/runtime/script.ts';
import { WORKER_FLAG } from '../hosts/claude-code/frames.ts';
import { runWorker } from '../hosts/claude-code/worker.ts';
import { type Fields, isFields } from '../lib/values.ts';

let kind = 'none';

/** One word for the code that this run has used, for the cache of `belay.ts`: the event, the tool, and the program. */
export const kindOfRun = (): string => kind;

function noteKind({ hook_event_name: event, tool_name: tool, tool_input: input }: Fields): void {
  const program =
    isFields(input) && typeof input.command === 'string' && /^(git )?[a-z]{1,12}\b/.exec(input.command)?.[0];
  kind = [event, tool, program]
    .filter((part) => typeof part === 'string')
    .join('.')
    .replace(/\s/g, '.')
    .slice(0, 60);
}

if (process.argv[2] === WORKER_FLAG) runWorker(hooks);
else void runScript(hooks, noteKind);
