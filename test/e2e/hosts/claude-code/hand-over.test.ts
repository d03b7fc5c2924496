import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isAlive } from '../../../../src/lib/process/table.ts';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { ROOT, sandbox, scratch } from '../../../support/sandbox.ts';

const bash = (command) => call('Bash', { command });
// If no hook stopped it, this would show a made-up password.
const forbidden = bash('cat .env');
const notePid = bash('echo "$BELAY_WORKER" > worker.txt');
const pidsIn = (box) => box.read('worker.txt').trim().split(':').map(Number);
const calls = (box) => box.journal('log').filter(({ tool }) => tool);
const transports = (box) =>
  box
    .journal('telemetry')
    .flatMap(({ event, road, runs }) => (event === 'PreToolUse' && runs[0].result !== 'started' ? road : []));
const stopped = (results) => results.map(({ text }) => text.includes('(Belay: env-guard/'));

/** A turn that first sends a signal to the worker that `notePid` found. */
const signalling = (box, signal, turn) => () => {
  process.kill(pidsIn(box)[1], signal);
  return turn;
};

function expectEachLoggedOnce(box, count) {
  expect(calls(box)).toHaveLength(count);
  expect(new Set(calls(box).map(({ id }) => id)).size).toBe(count);
}

describe.each([
  ['the worker', CLAUDE, 'worker'],
  // The script answers until the relay's worker is ready.
  [
    'the command hooks, where Claude Code has no modules',
    CLAUDE_WITHOUT_MODULES,
    expect.stringMatching(/script|relay/),
  ],
])('by %s', (_, program, transport) => {
  test("each call is judged once, and the user's own hooks still run", async () => {
    const box = sandbox();
    const own = (event) => [{ hooks: [{ type: 'command', command: `echo ${event} >> "$HOME/own.txt"` }] }];
    const events = ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PostToolBatch'];
    box.write(
      `${box.home}/.claude/settings.json`,
      JSON.stringify({ hooks: Object.fromEntries(events.map((event) => [event, own(event)])) }),
    );
    const { results } = await runClaude(box, [bash('echo fine'), forbidden], { program });
    expect(stopped(results)).toEqual([false, true]);
    expect(transports(box)).toEqual([transport, transport]);
    expectEachLoggedOnce(box, 2);
    expect(box.read(`${box.home}/own.txt`).trim().split('\n')).toEqual([...events, 'PreToolUse', 'PostToolBatch']);
  });

  test('the start tells the model and the user once each', async () => {
    const box = sandbox({ setup: 'mkdir .claude/hooks && echo format > .claude/hooks/disabled' });
    const { requests, output } = await runClaude(box, [], { program, prompts: ['Go.', 'Again.'] });
    expect(JSON.stringify(requests[1].messages).match(/The git branch is feature/g)).toHaveLength(1);
    expect(output).toContain('format switched off');
    expect(box.journal('telemetry').flatMap((entry) => (entry.event === 'SessionStart' ? entry.road : []))).toEqual([
      transport,
    ]);
  });

  test('an edit is dealt with after its batch or, by the scripts, after the next other call', async () => {
    const box = sandbox();
    const write = call('Write', { file_path: box.path('AGENTS.md'), content: 'A rule.\n'.repeat(301) });
    const { requests } = await runClaude(box, [bash('true'), write, bash('true')], { program });
    const told = requests.findIndex(({ messages }) => JSON.stringify(messages).includes('has grown to 301 lines'));
    expect(told).toBe(transport === 'worker' ? 2 : 3);
  });

  test('a nested claude is guarded too', async () => {
    const box = sandbox();
    const nested = bash(
      `ANTHROPIC_API_KEY=not-a-key '${program}' -p Go --allowedTools Bash --plugin-dir '${ROOT}' </dev/null`,
    );
    const { seen } = await runClaude(box, [nested, forbidden, 'Inner turn done.']);
    expect(seen).toContain('(Belay: env-guard/');
    expect(transports(box)).toEqual(['worker', transport]);
  });

  test('an event of over 4 MiB is judged whole', async () => {
    const box = sandbox();
    const text = 'Grüße 😀 from a long file.\n'.repeat(200_000);
    const write = (file, content) => call('Write', { file_path: box.path(file), content });
    const both = [write('docs/clean.md', text), write('docs/leak.md', `${text}${githubToken()}\n`)];
    await runClaude(box, [both], { program });
    expect(box.read('docs/clean.md') === text).toBe(true);
    expect(box.exists('docs/leak.md')).toBe(false);
    expect(transports(box)).toEqual([transport, transport]);
  });
});

test("another hook's denial stands beside Belay's question", async () => {
  const box = sandbox();
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'echo Refused by the team >&2; exit 2' }] }] };
  box.write(`${box.home}/.claude/settings.json`, JSON.stringify({ hooks }));
  const { results } = await runClaude(box, [bash('git checkout -- src/app.ts')]);
  expect(results[0].text).toContain('Refused by the team');
});

test('a killed worker is started anew a few times, and then the scripts take over for good', async () => {
  const box = sandbox();
  const round = [notePid, signalling(box, 'SIGKILL', forbidden)];
  const { results } = await runClaude(box, [...round, ...round, ...round, ...round, notePid, forbidden]);
  expect(stopped(results)).toEqual(Array(5).fill([false, true]).flat());
  expect(box.read('worker.txt')).toMatch(/:none/);
  expect(transports(box).slice(-2)).toEqual(['script', 'script']);
  expectEachLoggedOnce(box, 10);
});

test('a worker that dies in the middle of an event leaves it to the script', async () => {
  const box = sandbox();
  const dying = () => {
    setTimeout(() => process.kill(pidsIn(box)[1], 'SIGKILL'), 3000);
    return signalling(box, 'SIGSTOP', forbidden)();
  };
  const { results } = await runClaude(box, [notePid, dying, forbidden]);
  expect(stopped(results)).toEqual([false, true, true]);
  expect(transports(box)).toEqual(['worker', 'script', 'worker']);
  expectEachLoggedOnce(box, 3);
});

test('a hung worker is killed, and the script gives the verdict', async () => {
  const box = sandbox();
  const { results } = await runClaude(box, [notePid, signalling(box, 'SIGSTOP', forbidden), forbidden]);
  expect(stopped(results)).toEqual([false, true, true]);
  expect(transports(box)).toEqual(['worker', 'script', 'worker']);
  expect(isAlive(pidsIn(box)[1])).toBe(false);
});

test('parallel calls each get their own verdict', async () => {
  const box = sandbox();
  const files = ['README.md', '.env', 'package.json', '.env.local', 'src/app.ts', 'apps/api/.env'];
  const { requests } = await runClaude(box, [files.map((file) => call('Read', { file_path: box.path(file) }))]);
  const answers = requests[1].messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result');
  expect(answers.flatMap((answer) => (answer.is_error ? answer.tool_use_id : [])).sort()).toEqual([
    'toolu_0_1',
    'toolu_0_3',
    'toolu_0_5',
  ]);
  expectEachLoggedOnce(box, files.length);
});

test('a subagent in a worktree is judged there, and logged as itself', async () => {
  const box = sandbox();
  const task = { description: 'Tidy', prompt: 'Tidy up.', isolation: 'worktree', run_in_background: false };
  // In the project this would lose work, and so be refused. The worktree has none to lose.
  const reset = bash('git reset --hard');
  await runClaude(box, [call('Agent', task), reset, 'Subagent done.', reset]);
  const resets = calls(box).filter(({ tool }) => tool === 'Bash');
  expect(resets.map(({ outcome, agent }) => [outcome, agent !== undefined])).toEqual([
    ['pass', true],
    ['ask', false],
  ]);
  expect(new Set(transports(box))).toEqual(new Set(['worker']));
});

test.each(['/clear', '/reload-plugins'])('the worker still judges after %s', async (command) => {
  const box = sandbox();
  const plugin = join(scratch(), 'belay');
  for (const part of ['plugin.json', 'dist', 'hooks'])
    cpSync(join(ROOT, part), join(plugin, part), { recursive: true });
  const pids = [];
  const endOfTurn = () => {
    pids.push(pidsIn(box)[1]);
    // A reload loads anew only a module that has changed.
    box.sh(`echo '// changed' >> '${plugin}/dist/module.js'`);
    return 'Done.';
  };
  const turn = [notePid, forbidden, endOfTurn];
  const { results } = await runClaude(box, [...turn, ...turn], {
    plugins: [plugin],
    prompts: ['Go.', command, 'Again.'],
  });
  expect(stopped(results)).toEqual([false, true, false, true]);
  expect(transports(box)).toEqual(Array(4).fill('worker'));
  const distinct = [calls(box).map(({ session }) => session), pids].map((values) => new Set(values).size);
  expect(distinct).toEqual(command === '/clear' ? [2, 1] : [1, 2]);
});

test.each([
  ['ends', () => 'Done.'],
  ['is killed', (box) => process.kill(pidsIn(box)[0], 'SIGKILL') && 'Done.'],
])('no worker is left when Claude Code %s', async (_, ending) => {
  const box = sandbox();
  await runClaude(box, [notePid, () => ending(box)]);
  expect(pidsIn(box)[1]).toBeGreaterThan(0);
  // An orphan that has exited stays a zombie where the first process does not reap.
  const state = () => box.sh(`ps -o stat= -p ${pidsIn(box)[1]} || [ $? = 1 ]`).trim();
  await expect.poll(state, { timeout: 10_000 }).toMatch(/^(Z.*)?$/);
});

test('work that takes longer than a module hook may is still waited for', async () => {
  const box = sandbox();
  box.settings({ check: { commands: [{ command: 'sleep 42; echo slow and wrong; exit 1', timeoutSeconds: 80 }] } });
  const { requests } = await runClaude(box, [call('Write', { file_path: box.path('src/new.ts'), content: 'x\n' })]);
  expect(JSON.stringify(requests[1].messages)).toContain('slow and wrong');
  expect(box.journal('telemetry').filter(({ event, road }) => event === 'PostToolBatch' && road === 'script')).toEqual(
    [],
  );
});

test('a very large call is judged by the script, and the worker carries on', async () => {
  const box = sandbox();
  const large = bash(`${'true; '.repeat(2500)}cat .env`);
  const { results } = await runClaude(box, [large, forbidden]);
  expect(stopped(results)).toEqual([true, true]);
  expect(transports(box)).toEqual(['script', 'worker']);
  expectEachLoggedOnce(box, 2);
});

test.each([CLAUDE, CLAUDE_WITHOUT_MODULES])(
  "an edit's result shows the model nothing of the file (%#)",
  async (program) => {
    const box = sandbox({ setup: 'echo one > a.txt; echo one > b.txt' });
    const [a, b] = ['a.txt', 'b.txt'].map(box.path);
    const edit = () => {
      box.write(a, 'one\nnever read\n');
      return call('Edit', { file_path: a, old_string: 'one', new_string: 'two' });
    };
    const reads = [a, b].map((file_path) => call('Read', { file_path }));
    const { results } = await runClaude(box, [reads, edit, call('Write', { file_path: b, content: 'x' })], {
      program,
      plugins: [],
    });
    expect(
      results.slice(2).map(({ text }) => /has been updated/.test(text) && !/\bone\b|never read/.test(text)),
    ).toEqual([true, true]);
  },
);

test('an edit is finished by the script where the last worker dies in the middle of it', async () => {
  const box = sandbox();
  const kill = 'grep -q AGENTS && kill -9 "${BELAY_WORKER#*:}"; sleep 0.2';
  // It runs between the worker's verdict and the edit.
  const hooks = {
    PermissionRequest: [
      {
        hooks: [
          {
            type: 'command',
            command: `${kill}; echo '{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}'`,
          },
        ],
      },
    ],
  };
  box.write(`${box.home}/.claude/settings.json`, JSON.stringify({ hooks }));
  const round = [notePid, signalling(box, 'SIGKILL', forbidden)];
  const write = call('Write', { file_path: box.path('AGENTS.md'), content: 'A rule.\n'.repeat(301) });
  const args = ['--settings', JSON.stringify({ permissions: { ask: ['Edit(AGENTS.md)'] } })];
  const { seen } = await runClaude(box, [...round, ...round, ...round, write, notePid], { args });
  expect(box.read('worker.txt')).toMatch(/:none/);
  expect(seen).toContain('has grown to 301 lines');
});
