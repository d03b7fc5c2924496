import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync, renameSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { inject } from 'vitest';
import { ROOT, scratch } from '../sandbox.ts';

const NODE = join(ROOT, 'node_modules/.cache/runtimes/node-windows/node.exe');

/** Without Wine or what `.ci/install-runtimes` installs, a test is skipped, except in CI, where it fails. */
export const lacksWine = !process.env.CI && !(existsSync(NODE) && !spawnSync('wineserver', ['--version']).error);

/** Wine shows this machine's root as the drive Z. */
export const windowsPath = (path) => `Z:${path.replaceAll('/', '\\')}`;
export const gitBashPath = (path) => `/z${path}`;

const fromWindows = (text) => text.replace(/\bZ:[\\/].*/i, (path) => path.slice(2).replaceAll('\\', '/'));

/** Runs the real git, which takes and prints paths as Git for Windows does. */
function answerOf({ args, env, input }) {
  const variables = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fromWindows(value)]));
  const options = { env: { ...variables, PATH: process.env.PATH }, input: input && Buffer.from(input) };
  const { status, stdout, stderr } = spawnSync('git', args.map(fromWindows), { ...options, maxBuffer: 2 ** 28 });
  const printed = stdout.toString('latin1').replaceAll(inject('scratch'), 'Z:$&');
  return { status, stdout: printed, stderr: stderr.toString('latin1') };
}

function serveGit(folder) {
  return watch(folder, (_, name) => {
    if (!name.endsWith('.question')) return;
    const answer = answerOf(JSON.parse(readFileSync(join(folder, name), 'utf8')));
    writeFileSync(join(folder, 'reply'), JSON.stringify(answer));
    renameSync(join(folder, 'reply'), join(folder, name.replace('question', 'answer')));
  });
}

/** Judges calls, each an `event` and its `env`, in one process of Windows' own Node. */
export async function judgeOnWindows(calls) {
  const [home, folder] = [scratch(), scratch()];
  const script = join(home, 'judge.cjs');
  buildSync({
    entryPoints: [join(ROOT, 'test/support/windows/judge.ts')],
    outfile: script,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    define: { __dirname: JSON.stringify(windowsPath(join(ROOT, 'dist'))) },
  });
  writeFileSync(join(folder, 'calls.json'), JSON.stringify(calls));
  // Without the overrides, a new Wine folder offers to download .NET and a browser.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  };
  // Node under Wine cannot use a pipe.
  const log = join(home, 'log');
  const stdio = [openSync(script, 'r'), openSync(log, 'a'), openSync(log, 'a')];
  const server = serveGit(folder);
  try {
    execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio });
    const child = spawn('wine', [NODE, windowsPath(script), windowsPath(folder)], { env, stdio, timeout: 240_000 });
    const [code] = await once(child, 'close');
    if (code !== 0) throw new Error(`Node under Wine exited with ${code}: ${readFileSync(log, 'utf8')}`);
    return JSON.parse(readFileSync(join(folder, 'replies.json'), 'utf8'));
  } finally {
    server.close();
    for (const order of ['--kill', '--wait']) spawnSync('wineserver', [order], { env });
  }
}
