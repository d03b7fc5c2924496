import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportedVariables } from '../../../src/hosts/worker/exported-variables.ts';
import { pluginCopy } from '../../support/cli.ts';
import { after, bash, before, start, stop } from '../../support/events.ts';
import { eventually, fakeProgram } from '../../support/listeners.ts';
import { githubToken } from '../../support/placeholders.ts';
import {
  nothingIsLeft,
  readyWorker,
  relayFolders,
  relayProcesses,
  standInAgent,
  transports,
} from '../../support/relay.ts';
import { OLD_BASH } from '../../support/runtimes.ts';
import { sandbox, scratch } from '../../support/sandbox.ts';

const DENIED = '(Belay: env-guard/';
const SHELLS = [
  ['dash', ['/bin/dash']],
  ['bash', ['/bin/bash']],
  // As macOS starts its bash for `sh`.
  ['an old bash as sh', [OLD_BASH, '--posix', '-O', 'compat32']],
].filter(([, [program]]) => process.env.CI || existsSync(program));

async function running(shell, options = {}) {
  const box = sandbox({ homeName: "my 'hôme" });
  const agent = standInAgent(box, shell, options);
  await agent.hook(start());
  return { box, ...agent, worker: await readyWorker(box) };
}

const expectTransports = (box, expected) => eventually(() => expect(transports(box)).toEqual(expected));
const dataFiles = (box) =>
  relayFolders(box).flatMap((folder) => readdirSync(folder).filter((name) => /\.(event|reply)$/.test(name)));

describe.each(SHELLS)('in %s', (_, shell) => {
  test('the worker answers as the script does, and keeps no event', async () => {
    const { box, hook } = await running(shell);
    const token = githubToken();
    expect(await hook(bash('ls'))).toBe('');
    const scripted = await hook(bash('cat .env'), { BELAY_SCRIPT_ONLY: '1' });
    const { hookSpecificOutput } = JSON.parse(await hook(bash('cat .env')));
    expect(hookSpecificOutput).toEqual(JSON.parse(scripted).hookSpecificOutput);
    const output = await hook(after('Bash', { command: 'ls' }, { stdout: `é\\n ${token}` }));
    expect(JSON.parse(output).hookSpecificOutput.updatedToolOutput.stdout).toMatch(/^é\\n \[belay-redacted/);
    await expectTransports(box, ['relay', 'script', 'relay']);
    expect(dataFiles(box)).toEqual([]);
    expect(statSync(relayFolders(box)[0]).mode & 0o777).toBe(0o700);
  });

  test('16 hooks at once, three times over, each get their own answer from one worker', async () => {
    const box = sandbox();
    const { hook } = standInAgent(box, shell);
    for (let round = 0; round < 3; round++) {
      const files = Array.from({ length: 16 }, (_, index) => (index % 2 ? `.env.n${index}x` : 'README.md'));
      const replies = await Promise.all(files.map((file) => hook(bash(`cat ${box.write(file, 'A=1\n')}`))));
      expect(replies).toEqual(files.map((file) => (file === 'README.md' ? '' : expect.stringContaining(file))));
      await readyWorker(box);
    }
    expect(relayProcesses(box).filter(({ isWorker }) => isWorker)).toHaveLength(1);
    await eventually(() => expect(transports(box).slice(-32)).toEqual(Array(32).fill('relay')));
  });

  test('an event and a reply of 10 MB arrive whole', async () => {
    const { box, hook } = await running(shell);
    const lines = 'A line of an ordinary file.\n'.repeat(380_000);
    const content = `${lines}${githubToken()}\n`;
    expect(await hook(before('Write', { file_path: box.path('big.txt'), content }))).toContain('(Belay: secrets-scan/');
    const reply = JSON.parse(await hook(after('Bash', { command: 'ls' }, { stdout: content })));
    expect(reply.hookSpecificOutput.updatedToolOutput.stdout.replace(lines, '')).toMatch(/^\[belay-redacted/);
    await expectTransports(box, ['relay']);
  });

  test('the script answers for a dead worker, and starts the next', async () => {
    const { box, hook, worker } = await running(shell);
    process.kill(worker, 'SIGKILL');
    expect(await hook(bash('cat .env'))).toContain(DENIED);
    await readyWorker(box, worker);
    expect(await hook(bash('cat .env'))).toContain(DENIED);
    await expectTransports(box, ['script', 'relay']);
  });

  test('a worker that dies with an event leaves it to the script, and leaves no file', async () => {
    const { box, hook, worker } = await running(shell);
    process.kill(worker, 'SIGSTOP');
    const reply = hook(bash('cat .env'));
    await eventually(() => expect(dataFiles(box)).toHaveLength(2));
    process.kill(worker, 'SIGKILL');
    expect(await reply).toContain(DENIED);
    expect(dataFiles(box)).toEqual([]);
    expect(box.journal('log')).toHaveLength(1);
  });

  test('a frozen worker is killed, and the script gives the verdict', async () => {
    const { box, hook, worker } = await running(shell);
    process.kill(worker, 'SIGSTOP');
    expect(await hook(bash('cat .env'))).toContain(DENIED);
    await eventually(() => expect(relayProcesses(box).map(({ pid }) => pid)).not.toContain(worker));
  });

  test('a word on the pipes is no verdict', async () => {
    const { box, hook, worker } = await running(shell);
    const [folder] = relayFolders(box);
    writeFileSync(join(folder, 'wake'), '0\n../x\n\n');
    for (const name of readdirSync(folder)) if (name.endsWith('.pipe')) writeFileSync(join(folder, name), 'done\n');
    process.kill(worker, 'SIGSTOP');
    expect(await hook(bash('cat .env'))).toContain(DENIED);
  });

  test('the kill switch works at once, even past a frozen worker', async () => {
    const { box, hook, worker } = await running(shell);
    box.write('.claude/hooks/disabled', 'env-guard\n');
    expect(await hook(bash('cat .env'))).not.toContain(DENIED);
    box.write('.claude/hooks/disabled', '');
    process.kill(worker, 'SIGSTOP');
    expect(await hook(bash('git push origin main'))).toBe('');
    expect(relayProcesses(box).map(({ pid }) => pid)).toContain(worker);
  });

  test.each(['C', 'C.UTF-8'])("in the locale %s, a hook's variables reach the worker as they are", (LC_ALL) => {
    const env = {
      HOME: scratch(),
      LC_ALL,
      EMPTY: '',
      ODD: `a'b"c $d \`e\` \\f \\\n!g\r\t\x1b é 日本 😀 #h; $(i) =`,
      PLAIN: 'é/日本',
    };
    const listing = execFileSync(shell[0], [...shell.slice(1), '-c', 'export -p'], { env, encoding: 'utf8' });
    expect(exportedVariables(listing)).toMatchObject(env);
  });
});

const SH = ['/bin/sh'];

test('bash stops waiting by itself when the supervisor is frozen too', async () => {
  const { box, hook } = await running(['/bin/bash']);
  const frozen = relayProcesses(box);
  for (const { pid } of frozen) process.kill(pid, 'SIGSTOP');
  const reply = await hook(bash('cat .env'));
  for (const { pid } of frozen) process.kill(pid, 'SIGCONT');
  expect(reply).toContain(DENIED);
});

test('a call that a worker dies in the middle of is logged once', async () => {
  const { box, hook, worker } = await running(SH);
  // A git that kills the worker at its first question, by when the worker has begun on the call.
  const { env } = fakeProgram(box, 'git', `kill -9 ${worker} 2>/dev/null; PATH=\${PATH#*:} exec git "$@"`);
  expect(await hook(bash('git push origin main'), env)).toContain('(Belay: push-guard/');
  expect(box.journal('log')).toHaveLength(1);
  await expectTransports(box, ['script']);
});

test('an outdated worker answers nothing more, and one of the new version takes over', async () => {
  const plugin = pluginCopy();
  const { box, hook, worker } = await running(SH, { plugin });
  box.sh(`sed -i.old 's/an env file/an updated env file/g' dist/all-hooks.cjs`, plugin);
  expect(await hook(bash('cat .env'))).toContain('an updated env file');
  await readyWorker(box, worker);
  expect(await hook(bash('cat .env'))).toContain('an updated env file');
  await expectTransports(box, ['script', 'relay']);
});

test("each event is judged with its own hook's variables", async () => {
  const { box, hook } = await running(SH);
  expect(await hook(bash('git reset --hard'))).toContain('"ask"');
  expect(await hook(bash('git reset --hard'), { BELAY_UNATTENDED: '1' })).toContain('"deny"');
  await expectTransports(box, ['relay', 'relay']);
});

test('work that outlasts the limit on silence is waited for, and ends when its hook is ended', async () => {
  const { box, hook, startHook } = await running(SH);
  const edit = async (file) => {
    const input = { file_path: box.path(file), content: 'text' };
    const call = before('Write', input);
    await hook(call);
    box.write(file, 'text');
    await hook({ ...call, hook_event_name: 'PostToolUse', tool_response: {} });
  };
  box.settings({ 'stop-gate': { command: 'echo run >> ~/runs; sleep 15; echo it is red; exit 1' } });
  await edit('a.txt');
  expect(await hook(stop())).toContain('it is red');
  expect(box.sh('cat ~/runs')).toBe('run\n');

  box.settings({ 'stop-gate': { command: 'echo $$ > ~/gate; exec sleep 600' } });
  await edit('b.txt');
  const interrupted = startHook(stop());
  await eventually(() => box.sh('kill -0 "$(cat ~/gate)"'));
  interrupted.kill('SIGKILL');
  await eventually(() => expect(box.sh('ps -o stat= -p "$(cat ~/gate)" || true')).toMatch(/^(Z.*\n)?$/));
});

test.each([
  ['a sound', 'SIGCONT'],
  ['a frozen', 'SIGSTOP'],
  ['a dead', 'SIGKILL'],
])('%s worker leaves nothing once the agent is killed', async (_, signal) => {
  const { box, agent, worker } = await running(SH);
  process.kill(worker, signal);
  agent.kill('SIGKILL');
  await nothingIsLeft(box);
});

test("a worker ends when Belay's data is deleted, and does not bring the folder back", async () => {
  const { box } = await running(['/bin/sh']);
  rmSync(box.state, { recursive: true, maxRetries: 3 });
  await nothingIsLeft(box);
  expect(existsSync(box.state)).toBe(false);
});

test('what a crash of the machine has left is removed when the next worker starts', async () => {
  const box = sandbox();
  const stale = join(box.state, 'relay.v1/2-2');
  mkdirSync(stale, { recursive: true });
  box.sh('mkfifo wake && echo secret > 0.event', stale);
  await standInAgent(box, SH).hook(start());
  expect(existsSync(stale)).toBe(false);
});

test('no worker starts while Belay is off, or where the state folder is unusable', async () => {
  for (const setup of [
    'mkdir -p .claude/hooks && touch .claude/hooks/disabled',
    'mkdir -p ~/.claude && touch ~/.claude/belay',
  ]) {
    const box = sandbox({ setup });
    await standInAgent(box, SH).hook(start());
    expect(relayProcesses(box)).toEqual([]);
  }
});
