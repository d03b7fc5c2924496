import { hooks } from '#generated/hooks';
import { runScript } from '../runtime/script.ts';
import { WORKER_FLAG } from '../runtime/wire/frames.ts';
import { runWorker } from '../runtime/worker.ts';

if (process.argv[2] === WORKER_FLAG) runWorker(hooks);
else void runScript(hooks);
