import { spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { framesOf, lineOf, lineReader, WORKER_FLAG, WORKER_NODE_FLAGS } from '../../src/hosts/claude-code/frames.ts';

const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** The shipped worker, spoken to as the hooks module does. `ask` takes an event's JSON and gives the reply. */
export function startWorker(box) {
  const env = { ...box.env, CLAUDE_PROJECT_DIR: box.project, CLAUDE_PLUGIN_ROOT: ROOT };
  const child = spawn(process.execPath, [...WORKER_NODE_FLAGS, join(ROOT, 'dist/belay.cjs'), WORKER_FLAG], { env });
  const waiting = new Map();
  let lastId = 0;
  const take = (line) => {
    const { id, reply } = JSON.parse(line || '{}');
    waiting.get(id)?.(reply);
    waiting.delete(id);
  };
  child.stdout.setEncoding('utf8').on('data', lineReader(take));
  const ask = (json) =>
    new Promise((answer) => {
      waiting.set(++lastId, answer);
      for (const frame of framesOf(lastId, json)) child.stdin.write(lineOf(frame));
    });
  return { child, ask, close: () => child.stdin.end() };
}
