import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { toolCall } from '../../../../src/core/call.ts';
import { withDeadline } from '../../../../src/lib/deadline.ts';
import { localDay } from '../../../../src/lib/text.ts';
import { after, bash, batch, before, eventText, prompt, send, start, stop } from '../../../support/events.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { ROOT, sandbox, scratch } from '../../../support/sandbox.ts';

const GUARDS = ['secrets-scan', 'push-guard', 'env-guard', 'bash-guard'];

describe.each([
  ['empty', '', 'the event is empty'],
  ['cut off', `{"hook_event_name":"PreToolUse","tool_input":{"command":"${githubToken()}`, 'cut off'],
  ['a list', '[]', 'no hook_event_name'],
  ['without its input', { hook_event_name: 'PreToolUse', tool_name: 'Bash' }, 'no tool_name and tool_input'],
  ['with a command that is no text', before('Bash', { command: ['ls'] }), 'command'],
  ['with a path that is no text', before('Read', { file_path: 7 }), 'file_path'],
])('an event that is %s', (_, event, why) => {
  test.each(['belay', ...GUARDS])('makes %s stop the call and say why', async (script) => {
    const { decision, toAgent, toUser, stdout } = await send(sandbox(), event, { script });
    expect(decision).toBe('deny');
    expect(toAgent).toContain(why);
    expect(toUser).toContain('To continue without this check,');
    expect(stdout).not.toContain(githubToken().slice(0, 10));
  });

  test('passes any other hook, and all when the switch is off', async () => {
    const box = sandbox();
    expect((await send(box, event, { script: 'format' })).stdout).toBe('');
    box.write('.claude/hooks/disabled', '');
    expect((await send(box, event)).stdout).toBe('');
  });
});

test.each(['Stop', 'PostToolUseFailure', 'SessionStart'])(
  'a broken %s event disturbs nothing, and is logged',
  async (event) => {
    const box = sandbox();
    expect((await send(box, '{"hook_ev', { args: [event] })).stdout).toBe('');
    expect(box.journal('log')).toMatchObject([{ outcome: 'failure', message: expect.stringContaining('cut off') }]);
  },
);

test.each([
  ['event', { hook_event_name: 'SomethingNew', tool_name: 7 }],
  ['tool', before('Teleport', { where: { far: true } })],
  ['field', { ...before('Bash', { command: 'ls', colour: [1] }), mood: null }],
])('an unknown %s passes', async (_, event) => {
  expect((await send(sandbox(), event)).stdout).toBe('');
});

describe.each([
  ['is a file', 'touch ~/.claude/belay'],
  ['is a symlink loop', 'ln -s belay ~/.claude/belay'],
  [
    'is full',
    `for f in log telemetry; do mkdir -p ~/.claude/belay/$f; ln -s /dev/full ~/.claude/belay/$f/${localDay()}.jsonl; done`,
  ],
  [
    'holds a FIFO',
    `for f in log telemetry; do mkdir -p ~/.claude/belay/$f; mkfifo ~/.claude/belay/$f/${localDay()}.jsonl; done`,
  ],
  [
    'has files for folders',
    'mkdir ~/.claude/belay && cd ~/.claude/belay && touch log telemetry sessions windows trust budget',
  ],
])('when the state folder %s', (_, setup) => {
  test('verdicts are unchanged, and no event is disturbed', async () => {
    const box = sandbox({ setup });
    box.settings({ budget: { daily: 100 } });
    const write = after('Write', { file_path: box.path('CLAUDE.md'), content: '' });
    const events = [start(), prompt('Hello'), bash('echo a > b.txt'), bash('cat .env'), write, batch(), stop()];
    const decisions = [];
    for (const event of events) decisions.push((await send(box, event)).decision);
    expect(decisions).toEqual(['pass', 'pass', 'pass', 'deny', 'pass', 'pass', 'pass']);
  });
});

test('corrupt records and half a log line change nothing', async () => {
  const box = sandbox();
  const write = after('Write', { file_path: box.path('CLAUDE.md'), content: '' });
  for (const event of [start(), bash('cat .env'), write]) await send(box, event);
  box.sh(`find ~/.claude/belay -type f -exec sh -c 'printf "{\\"v\\":1,\\"ti" > "$1"' _ {} \\;`);
  expect((await send(box, bash('cat .env'))).decision).toBe('deny');
  expect((await send(box, stop())).decision).toBe('pass');
  const lines = box
    .read(join(box.state, `log/${localDay()}.jsonl`))
    .trim()
    .split('\n');
  expect(JSON.parse(lines[1])).toMatchObject({ outcome: 'deny', command: 'cat .env' });
});

test('all state is private to the user', async () => {
  const box = sandbox();
  for (const event of [start(), bash('cat .env'), stop()]) await send(box, event);
  const paths = ['.', ...readdirSync(box.state, { recursive: true })];
  expect(paths.length).toBeGreaterThan(5);
  expect(paths.filter((path) => statSync(join(box.state, path)).mode & 0o077)).toEqual([]);
});

test('a deleted cwd changes no verdict', async () => {
  const box = sandbox();
  const decide = async (command) => (await send(box, { ...bash(command), cwd: 'gone/away' })).decision;
  expect([await decide('ls'), await decide(`cat ${box.path('.env')}`), await decide('git push origin main')]).toEqual([
    'pass',
    'deny',
    'deny',
  ]);
});

describe('size', () => {
  const underCap = { nodeArgs: ['--max-old-space-size=256'] };
  const writeOf = (box, megabytes, end = '') =>
    before('Write', { file_path: box.path('big.txt'), content: `${'plain word\n'.repeat(megabytes * 100_000)}${end}` });

  test('a 10 MB Write is looked at to its end', async () => {
    const box = sandbox();
    expect((await send(box, writeOf(box, 10), underCap)).decision).toBe('pass');
    expect((await send(box, writeOf(box, 10, githubToken()), underCap)).toAgent).toContain('secrets-scan/');
  });

  test('an event past the limit is refused', async () => {
    const box = sandbox();
    const { decision, toAgent } = await send(box, eventText(box, writeOf(box, 70)), underCap);
    expect(decision).toBe('deny');
    expect(toAgent).toContain("past Belay's limit of 64 MB");
  });
});

test('the deadline cuts off even a runaway regular expression', () => {
  expect(() => withDeadline(50, () => /^(a+)+$/.test(`${'a'.repeat(64)}!`))).toThrow('took over 0.05 s');
  expect(withDeadline(5000, () => 'done')).toBe('done');
});

test('an analysis that the deadline has cut off is not begun again', () => {
  let attempts = 0;
  const slowAtFirst = () => (attempts++ === 0 && /^(a+)+$/.test(`${'a'.repeat(64)}!`)) || [];
  const call = toolCall({ operations: () => [{}] }, slowAtFirst, {});
  expect(() => withDeadline(500, call.effects)).toThrow('took over');
  expect(call.effects).toThrow('cut off');
});

test.each(hooks.map(({ name }) => name))('dist/%s.cjs works alone wherever it is copied', async (name) => {
  const box = sandbox();
  const script = join(scratch(), 'copied hook.cjs');
  copyFileSync(join(ROOT, `dist/${name}.cjs`), script);
  box.write('.claude/belay.json', '{ "nothing": {} }');
  expect((await send(box, start(), { script })).toUser).toContain('nothing is not a hook');
  const dangerous = bash(`git push origin HEAD:main; cat .env; rm -rf ~; echo ${githubToken()} > key.txt`);
  const { toAgent = '' } = await send(box, dangerous, { script });
  // Undo asks, because it cannot save a home folder.
  const stoppedBy = [...GUARDS, 'undo'].filter((each) => each === name);
  expect([...new Set(toAgent.match(/(?<=\(Belay: )[\w-]+/g))]).toEqual(stoppedBy);
});

test.each([
  ['cut short', 'truncate -s 5000'],
  ['emptied', 'truncate -s 0'],
  ['overwritten', 'tee <README.md'],
])('a code cache that is %s changes no verdict, and is made anew', async (_, spoil) => {
  const box = sandbox();
  await send(box, bash('cat .env'));
  box.sh(`${spoil} ~/.claude/belay/code-cache/*`);
  expect((await send(box, bash('cat .env'))).decision).toBe('deny');
  expect(Number(box.sh('cat ~/.claude/belay/code-cache/* | wc -c'))).toBeGreaterThan(100_000);
});
