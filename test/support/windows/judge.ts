// Runs in Windows' own Node. It judges the events of `calls.json` in the folder that it is given.
import childProcess from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { hooks } from '#generated/hooks';
import { respond } from '../../../src/core/runtime/respond.ts';
import { analyse } from '../../../src/hooks/analyse.ts';
import { claudeCode } from '../../../src/hosts/claude-code/host.ts';
import { workspace } from '../../../src/workspace/index.ts';

const { existsSync, readFileSync, renameSync, writeFileSync } = fs;
const file = (name) => join(process.argv[2], name);
const pause = new Int32Array(new SharedArrayBuffer(4));
const answers = new Map();
let asked = 0;

/** Wine has no git, so the test that started this process runs it. */
function askOutside(question) {
  const answer = file(`${++asked}.answer`);
  writeFileSync(file('draft'), question);
  renameSync(file('draft'), file(`${asked}.question`));
  while (!existsSync(answer)) Atomics.wait(pause, 0, 0, 1);
  const { status, stdout, stderr } = JSON.parse(readFileSync(answer, 'utf8'));
  return { status, stdout: Buffer.from(stdout, 'latin1'), stderr: Buffer.from(stderr, 'latin1') };
}

const { spawnSync } = childProcess;
childProcess.spawnSync = (program, args, options) => {
  if (program !== 'git') return spawnSync(program, args, options);
  const question = JSON.stringify({ args, env: options.env, input: options.input?.toString() });
  if (!answers.has(question)) answers.set(question, askOutside(question));
  return answers.get(question);
};

/** Each look at the disk is slow under Wine, and nothing changes the sandboxes outside Belay's own folder. */
function remembering(look) {
  const seen = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!seen.has(key) || /\.claude[\\/]+belay\b/.test(key)) seen.set(key, look(...args));
    return seen.get(key);
  };
}

for (const name of ['statSync', 'lstatSync', 'readdirSync', 'readFileSync']) fs[name] = remembering(fs[name]);
fs.realpathSync.native = remembering(fs.realpathSync.native);

async function main() {
  const guards = hooks.filter(({ rules }) => rules).map(({ on, ...hook }) => hook);
  // Saving files before each of thousands of calls would take too long here.
  const untracked = guards.map(({ tracker, ...hook }) => hook);
  const replies = [];
  for (const { event, env, saves } of JSON.parse(readFileSync(file('calls.json'), 'utf8'))) {
    const request = { read: () => JSON.stringify(event), env: { ...env, TEMP: process.env.TEMP }, transport: 'script' };
    const runtime = { hooks: saves ? guards : untracked, hosts: [claudeCode], workspace, analyse };
    const { reply } = await respond(runtime, request);
    replies.push(reply?.hookSpecificOutput ?? {});
  }
  writeFileSync(file('replies.json'), JSON.stringify({ platform: process.platform, replies }));
}

void main();
