import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { CLAUDE, claudeEnv } from './claude.ts';
import { ROOT, scratch } from './sandbox.ts';

const PLUGIN_PARTS =
  `plugin.json .claude-plugin .codex-plugin .plugin bin dist docs hooks skills CHANGELOG.md LICENSE README.md`.split(
    ' ',
  );

export const BELAY = join(ROOT, 'bin/belay');

/** A PATH with Node, git, sh and `belay`, on which the only `claude` is the project's pinned one. */
export function pinnedPath(box) {
  const folder = join(box.home, 'pinned-bin');
  if (existsSync(folder)) return folder;
  const located = (name) => execFileSync('sh', ['-c', `command -v ${name}`], { env: box.env, encoding: 'utf8' }).trim();
  const programs = { node: process.execPath, claude: CLAUDE, belay: BELAY, git: located('git'), sh: located('sh') };
  mkdirSync(folder);
  for (const [name, file] of Object.entries(programs)) symlinkSync(file, join(folder, name));
  return folder;
}

export function startBelay(box, args, { cwd = '.', env = {}, program = BELAY } = {}) {
  return spawn(program, args, { cwd: box.path(cwd), env: { ...claudeEnv(box), PATH: pinnedPath(box), ...env } });
}

/** Runs the `belay` command in the sandbox. `args` is a list, or words with spaces between them. */
export async function belay(box, args, options = {}) {
  const child = startBelay(box, typeof args === 'string' ? args.split(' ') : args, options);
  child.stdin.on('error', () => {}).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const lines = stdout.split('\n').filter(Boolean);
  return {
    stdout,
    stderr,
    code,
    lines,
    json: () => JSON.parse(stdout),
    entries: () => lines.map((l) => JSON.parse(l)),
  };
}

/** A copy of the built plugin, with a space in its path. */
export function pluginCopy() {
  const folder = join(scratch(), 'my plugins', 'belay');
  for (const part of PLUGIN_PARTS) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  return folder;
}
