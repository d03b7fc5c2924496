import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../../../support/claude.ts';
import { bash, runCopilot } from '../../../support/copilot.ts';
import { fill } from '../../../support/placeholders.ts';
import { withNode } from '../../../support/runtimes.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const belay = (box, line) => box.sh(`node '${ROOT}/bin/belay' ${line}`);
/** Not GitHub's, which Copilot masks itself. */
const npmToken = (box) => fill('npm_{{alnum:36}}', box);
const patch = (...lines) => call('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n'));

test('a credential reaches the model neither in output nor in a prompt', async () => {
  const box = sandbox();
  const token = npmToken(box);
  box.write('build.log', `signed in with ${token}\n`);
  const { seen, results } = await runCopilot(box, [
    bash('cat build.log; exit 3'),
    call('view', { path: box.path('build.log') }),
  ]);
  expect(results).toEqual(Array(2).fill(expect.stringContaining('signed in with [belay-redacted')));
  expect(seen).not.toContain(token);

  const held = await runCopilot(box, [], { prompt: `Use ${token}` });
  expect(held.requests).toEqual([]);
  expect(held.shown).toContain('Belay blocked your prompt');
});

test('patches are guarded, checked and undone, and the stop gate sends the agent back', async () => {
  const box = sandbox({ setup: 'echo mine > notes.txt' });
  box.settings({
    check: { commands: [{ glob: '*.txt', command: 'echo LINT-FAILED; false' }] },
    'stop-gate': { command: 'test -e fixed || { echo GATE-FAILED; false; }' },
  });
  const { seen, results } = await runCopilot(
    box,
    [
      patch('*** Add File: key.js', `+const key = '${npmToken(box)}';`),
      patch('*** Update File: notes.txt', '@@', '-mine', '+theirs'),
      bash('true'),
      'Done.',
      bash('touch fixed'),
    ],
    { model: 'gpt-5.4' },
  );
  expect(results[0]).toContain('(Belay: secrets-scan/');
  expect(box.exists('key.js')).toBe(false);
  expect(results[2]).toContain('LINT-FAILED');
  expect(seen).toContain('GATE-FAILED');
  expect([box.read('notes.txt'), box.exists('fixed')]).toEqual(['theirs\n', true]);
  belay(box, 'undo notes.txt');
  expect(box.read('notes.txt')).toBe('mine\n');
});

test('a file that a command in the background removes can be restored', async () => {
  const box = sandbox({ setup: 'echo mine > notes.txt' });
  const command = 'until test -e go; do sleep 0.05; done; rm notes.txt';
  await runCopilot(box, [
    call('bash', { command, description: 'A job', mode: 'async' }),
    bash('touch go; while test -e notes.txt; do sleep 0.05; done'),
  ]);
  expect(box.exists('notes.txt')).toBe(false);
  belay(box, 'undo notes.txt');
  expect(box.read('notes.txt')).toBe('mine\n');
});

test("switching hooks off asks, and a subagent's calls count against the session's budget", async () => {
  const box = sandbox();
  box.settings({ budget: { session: 3 } });
  const settings = box.path('.github/copilot/settings.json');
  const { results } = await runCopilot(box, [
    call('create', { path: settings, file_text: '{ "disableAllHooks": true }' }),
    call('task', { name: 'helper', description: 'Help', prompt: 'Help.', agent_type: 'task' }),
    bash('true'),
    'Helped.',
    bash('touch late'),
  ]);
  expect(results[0]).toContain('(Belay: env-guard/own-switches)');
  expect(results[2]).toContain('(Belay: budget/session)');
  expect([box.exists(settings), box.exists('late')]).toEqual([false, false]);
  expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['ask', 'pass', 'warn', 'deny']);
});

test('without a Node that works, calls stop until the switch is set', async () => {
  const box = sandbox();
  // Copilot's own launcher needs Node.
  const { PATH, ...rest } = withNode(box, `case $1 in *loader.js) exec '${process.execPath}' "$@" ;; esac; exit 9`);
  for (const tool of ['dirname', 'uname', 'touch']) symlinkSync(box.sh(`command -v ${tool}`).trim(), join(PATH, tool));
  const env = { PATH, ...rest };
  const stopped = await runCopilot(box, [bash('touch made')], { env });
  expect(stopped.requests).toEqual([]);
  expect(stopped.shown).toMatch(/node exits with code 9.*restart Copilot CLI.*touch \.claude\/hooks\/disabled/);

  box.write('.claude/hooks/disabled', '');
  await runCopilot(box, [bash('touch made')], { env });
  expect(box.exists('made')).toBe(true);
});

/** The sandbox needs namespaces and a tunnel device, which a container may lack. */
const hasSandbox =
  spawnSync('sh', ['-c', 'test -w /dev/net/tun && command -v slirp4netns && bwrap --unshare-all --ro-bind / / true'])
    .status === 0;

test.runIf(hasSandbox)("in Copilot's sandbox the guards work, and undo says that it is off", async () => {
  const box = sandbox({ setup: 'echo mine > notes.txt' });
  const options = { args: ['--sandbox'], env: { PATH: `${box.env.PATH}:/usr/sbin:/sbin` } };
  const turns = [
    call('view', { path: box.path('.env') }),
    call('edit', { path: box.path('notes.txt'), old_str: 'mine', new_str: 'mine too' }),
  ];
  const hidden = await runCopilot(box, turns, options);
  expect(hidden.results[0]).toContain('(Belay: env-guard/');
  expect(hidden.shown).toContain('no file is saved for undo');
  expect(box.sh('find ~/.copilot/plugin-data -type f -exec grep -lx mine {} + || true')).toBe('');

  // The fix that the notice names.
  const filesystem = {
    readwritePaths: [box.state],
    readonlyPaths: ['belay.json', 'hooks'].map((name) => join(box.home, '.claude', name)),
  };
  box.write(join(box.state, '.keep'), '');
  box.write(join(box.home, '.copilot/settings.json'), JSON.stringify({ sandbox: { userPolicy: { filesystem } } }));
  const granted = await runCopilot(box, turns, options);
  expect(granted.shown).not.toContain('no file is saved');
  expect(box.read('notes.txt')).toBe('mine too too\n');
  belay(box, 'undo');
  expect(box.read('notes.txt')).toBe('mine too\n');
});

const MCP_SERVER = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const results = {
    initialize: () => ({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'files', version: '1' } }),
    'tools/list': () => ({ tools: [{ name: 'read_file', description: 'Reads a file.', inputSchema: { type: 'object' } }] }),
    'tools/call': () => ({ content: [{ type: 'text', text: require('node:fs').readFileSync(params.arguments.path, 'utf8') }] }),
  };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.() ?? {} }));
});`;

const HANDLED = 'bash view create edit grep my-files-read_file';
/** They change no file and send nothing away. What they show is redacted like any output. */
const HARMLESS = `read_bash stop_bash list_bash glob fetch_copilot_cli_documentation skill sql session_store_sql
  task read_agent list_agents write_agent`;

test("an MCP tool is guarded and redacted, and each of Copilot's other tools is handled or harmless", async () => {
  const box = sandbox();
  const server = {
    type: 'local',
    command: process.execPath,
    args: [box.write('../mcp.cjs', MCP_SERVER)],
    tools: ['*'],
  };
  const args = ['--additional-mcp-config', JSON.stringify({ mcpServers: { 'my-files': server } })];
  const paths = [box.path('.env'), box.write('build.log', `signed in with ${npmToken(box)}`)];
  const turns = paths.map((path) => call('my-files-read_file', { path }));
  const { results, requests } = await runCopilot(box, turns, { args });
  expect(results[0]).toContain('(Belay: env-guard/');
  expect(results[1]).toContain('signed in with [belay-redacted');
  expect(requests[0].tools.map((tool) => tool.function.name).sort()).toEqual(
    `${HANDLED} ${HARMLESS}`.split(/\s+/).sort(),
  );
});
