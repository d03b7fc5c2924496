// Judges the examples of the hook's rules, each in a temporary project. No example is ever run.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const name = basename(import.meta.url, '.mjs');
const { default: hook } = await import(`../${name}.mjs`);
const runtime = fileURLToPath(new URL('../belay-runtime.cjs', import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), `${name}-`)));
after(() => rmSync(scratch, { recursive: true, force: true }));

// Your own git settings stay out. Inside a git hook, these variables would even lead git to your repository.
for (const variable of Object.keys(process.env)) if (variable.startsWith('GIT_')) delete process.env[variable];
Object.assign(process.env, { GIT_CONFIG_GLOBAL: join(scratch, 'none'), GIT_CONFIG_NOSYSTEM: '1' });

function writeFiles(folder, files = {}) {
  for (const [path, text] of Object.entries(files)) {
    const file = resolve(folder, path);
    assert.ok(file.startsWith(folder + sep), `The fixture's file ${path} must be inside the project.`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

function refuseOthers(fields, known) {
  const [other] = Object.keys(fields);
  assert.ok(!other, `"${other}" is unknown here. Use ${known}.`);
}

function makeRepository(cwd, { branch = 'main', commits = [], staged, remote, ...others }) {
  refuseOthers(others, 'branch, commits, staged or remote');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...author, ...args], { cwd, stdio: 'pipe' });
  const stage = (files) => {
    writeFiles(cwd, files);
    git('add', '--all', '--force');
  };
  git('init', '--initial-branch=main');
  git('commit', '--allow-empty', '-m', 'Start');
  if (remote) {
    git('clone', '--bare', '.', '../remote.git');
    git('remote', 'add', '--fetch', '--master=main', remote, join(cwd, '../remote.git'));
    git('branch', `--set-upstream-to=${remote}/main`);
  }
  git('checkout', '-B', branch);
  for (const { message = 'Change', files, ...rest } of commits) {
    refuseOthers(rest, 'message or files');
    stage(files);
    git('commit', '--allow-empty', '-m', message);
  }
  stage(staged);
}

/** Why one rule would stop a call, or an empty text. */
function reasonFor(rule, example) {
  const { command = example, tool = 'Bash', input, fixture = rule.examples.fixture ?? {} } = example;
  const { files, git, ...others } = fixture;
  refuseOthers(others, 'files or git');
  // This folder stands in for ~/.claude, so that no switch, setting or log of yours is involved.
  const config = mkdtempSync(join(scratch, 'example-'));
  const off = hook.rules.filter(({ id }) => id !== rule.id).map(({ id }) => [id, 'off']);
  writeFiles(config, { 'belay.json': JSON.stringify({ [name]: { rules: Object.fromEntries(off) } }) });
  const cwd = join(config, '..', `${basename(config)}-files`, 'project');
  mkdirSync(cwd, { recursive: true });
  if (git) makeRepository(cwd, git);
  writeFiles(cwd, files);

  const tool_input = input ?? (tool === 'Bash' ? { command } : {});
  const event = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: tool, tool_input, cwd });
  const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd, CLAUDE_CONFIG_DIR: config };
  const reply = execFileSync(process.execPath, [runtime, 'PreToolUse', name, '--guard'], { input: event, env });
  return JSON.parse(reply.toString() || '{}').hookSpecificOutput?.permissionDecisionReason ?? '';
}

for (const rule of hook.rules) {
  const { stops = [], passes = [] } = rule.examples ?? {};
  if (stops.length === 0) test.todo(`${rule.id} has no example that it stops`);
  for (const example of stops) {
    test(`${rule.id} stops ${JSON.stringify(example)}`, () => {
      const reason = reasonFor(rule, example);
      assert.ok(reason.includes(`(Belay: ${name}/${rule.id})`), reason || 'The rule let this call pass.');
    });
  }
  for (const example of passes) {
    test(`${rule.id} passes ${JSON.stringify(example)}`, () => {
      const reason = reasonFor(rule, example);
      assert.ok(!reason, reason);
    });
  }
}
