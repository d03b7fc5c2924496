// Tries the committed bundles with nothing but Node and git, so that it runs on Windows too: node --test test/smoke/bundles.mjs
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A scratch home folder with a repository, in which `src/app.ts` has an uncommitted edit. */
function sandbox(t) {
  const home = realpathSync.native(mkdtempSync(join(tmpdir(), 'belay-smoke-')));
  t.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const project = join(home, 'shop');
  const { PATH, SystemRoot = '' } = process.env;
  const env = {
    PATH,
    SystemRoot,
    HOME: home,
    USERPROFILE: home,
    CLAUDE_PROJECT_DIR: project,
    CLAUDE_PLUGIN_ROOT: ROOT,
  };
  const run = (program, args, input) => execFileSync(program, args, { cwd: project, env, input, encoding: 'utf8' });
  const path = (name) => join(project, name);
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  const git = (...args) => run('git', ['-c', 'user.name=Example', '-c', 'user.email=dev@example.com', ...args]);
  const send = (event) => {
    const input = JSON.stringify({ session_id: 'smoke', cwd: project, ...event });
    return JSON.parse(run(process.execPath, [join(ROOT, 'dist/belay.cjs')], input) || '{}');
  };
  let calls = 0;
  /** Announces a command, and returns the decision. The command is never run: `act` stands in for it. */
  const call = (command, act) => {
    const event = { tool_name: 'Bash', tool_input: { command }, tool_use_id: `toolu_${calls++}` };
    const decision = send({ hook_event_name: 'PreToolUse', ...event }).hookSpecificOutput?.permissionDecision ?? 'pass';
    act?.();
    if (act) send({ hook_event_name: 'PostToolUse', ...event, tool_response: {} });
    return decision;
  };
  const files = { '.gitignore': '.env\ndist\n', '.env': 'PORT=3000\n', 'package.json': '{}\n', 'dist/app.js': '\n' };
  for (const [name, text] of Object.entries({ ...files, 'src/app.ts': 'one\n' })) write(name, text);
  git('init', '-q', '-b', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  write('src/app.ts', 'two\n');
  send({ hook_event_name: 'UserPromptSubmit', prompt: 'Go.' });
  return { path, git, call, undo: () => run(process.execPath, [join(ROOT, 'dist/cli.cjs'), 'undo']) };
}

test('the guards deny, ask and pass', (t) => {
  const { call } = sandbox(t);
  assert.equal(call('cat .env'), 'deny');
  assert.equal(call('rm -rf ~'), 'deny');
  assert.equal(call('git reset --hard'), 'ask');
  assert.equal(call('rm -rf dist'), 'pass');
});

test('another letter case names the same folder only if the disk says so', (t) => {
  const { call, path } = sandbox(t);
  assert.equal(call('rm -rf SRC'), existsSync(path('SRC')) ? 'ask' : 'pass');
});

test('undo brings back a removed file', (t) => {
  const { call, path, undo } = sandbox(t);
  call('rm src/app.ts', () => rmSync(path('src/app.ts')));
  undo();
  assert.equal(readFileSync(path('src/app.ts'), 'utf8'), 'two\n');
});

test("undo takes back a change of a name's case", (t) => {
  const { call, git, path, undo } = sandbox(t);
  call('git mv src/app.ts src/App.ts', () => git('mv', 'src/app.ts', 'src/App.ts'));
  undo();
  assert.deepEqual(readdirSync(path('src')), ['app.ts']);
  assert.equal(readFileSync(path('src/app.ts'), 'utf8'), 'two\n');
});
