import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bash, prompt, sendInProcess, stop } from '../../../support/events.ts';
import { sandbox } from '../../../support/sandbox.ts';

afterEach(() => vi.useRealTimers());

/** A session that has only this guard. Its commands really run, so they must be harmless. */
function session(box, id, { pid = process.pid, cwd = '.' } = {}) {
  const env = pid ? { CLAUDE_PID: String(pid) } : {};
  const send = async (event) => {
    await pause(30);
    return sendInProcess(box, { ...event, session_id: id, cwd }, { only: ['bash-guard'], env });
  };
  return {
    send,
    async works(...commands) {
      await send(prompt('Go.'));
      for (const command of commands) {
        const event = bash(command);
        await send(event);
        box.sh(command, box.path(cwd));
        await send({ ...event, hook_event_name: 'PostToolUse', tool_response: {} });
      }
    },
  };
}

async function twoSessions(theirs = ['echo half > cart.ts', 'echo more >> README.md'], options = {}) {
  const box = sandbox({ setup: 'git add -A && git commit -qm Save && git worktree add -q ../tree' });
  const [other, own] = [session(box, 'other', options), session(box, 'own')];
  await other.works(...theirs);
  await own.works('echo mine > own.ts');
  const verdict = async (command = 'git add -A && git commit -m Mine') => (await own.send(bash(command))).decision;
  return { box, other, own, verdict };
}

test('asks about what takes the other files, and passes what leaves them', async () => {
  const { own, verdict } = await twoSessions();
  expect((await own.send(bash('git add -A && git commit -m Mine'))).toAgent).toMatch(
    /commit the uncommitted work of another session that is still running: README.md, cart.ts\b.*bash-guard\/shared-checkout/s,
  );
  const asks = [
    'git commit -am Mine',
    'git stash',
    'git stash -u -- cart.ts',
    'git switch main',
    'git checkout -b new',
  ];
  for (const command of asks) expect([command, await verdict(command)]).toEqual([command, 'ask']);
  const passes = [
    'git add own.ts && git commit -m Mine',
    'git add -A && git commit -m Mine own.ts',
    'git stash -u -- own.ts',
    'git stash list',
    'git switch feature',
    'git worktree add ../new',
    'git -C ../tree switch -c new',
  ];
  for (const command of passes) expect([command, await verdict(command)]).toEqual([command, 'pass']);
});

test.each([
  ['a removal', ['rm README.md'], 'ask'],
  ["a program's file", [`node -e "require('fs').writeFileSync(process.pid + '.txt', '')"`], 'ask'],
  ['work that is committed', ['echo done > cart.ts', 'git add cart.ts && git commit -qm Cart'], 'pass'],
  ['no change', ['ls'], 'pass'],
])("the other session's work is %s", async (_, commands, expected) => {
  expect(await (await twoSessions(commands)).verdict()).toBe(expected);
});

test('a file that both have changed counts, until it is committed', async () => {
  const { other, own, verdict } = await twoSessions(['echo half > cart.ts']);
  await own.works('echo mine >> cart.ts');
  expect(await verdict()).toBe('ask');
  await other.works('git add cart.ts && git commit -qm Cart');
  await own.works('echo mine >> cart.ts');
  expect(await verdict()).toBe('pass');
});

test("the other session's long command is not taken for the writer of a file", async () => {
  const { box, other, verdict } = await twoSessions([]);
  await other.send(bash('npm test'));
  box.write('own.ts', 'formatted');
  expect(await verdict()).toBe('pass');
});

test('a session in another worktree causes no question', async () => {
  const { box, other, verdict } = await twoSessions(['echo half > cart.ts'], { cwd: '../tree' });
  await other.send(bash('npm test'));
  box.write('users.txt', '');
  expect(await verdict()).toBe('pass');
});

describe('the other session', () => {
  const notice = (type) => ({ hook_event_name: 'Notification', notification_type: type, message: '' });

  test.each([
    ['has ended its turn', stop(), 'pass'],
    ['was interrupted', { ...bash('ls'), hook_event_name: 'PostToolUseFailure', is_interrupt: true }, 'pass'],
    ['is reported as idle', notice('idle_prompt'), 'pass'],
    ['has stopped on an error', { hook_event_name: 'StopFailure', error: 'rate_limit' }, 'pass'],
    ['waits for permission', notice('permission_prompt'), 'ask'],
    ['still has subagents at work', stop({ background_tasks: [{ type: 'subagent' }] }), 'ask'],
  ])('%s', async (_, event, expected) => {
    const { other, verdict } = await twoSessions();
    await other.send(event);
    expect(await verdict()).toBe(expected);
  });

  test('was killed', async () => {
    const agent = spawn('sleep', ['60']);
    const { verdict } = await twoSessions(undefined, { pid: agent.pid });
    const whileAlive = await verdict();
    agent.kill();
    await once(agent, 'exit');
    expect([whileAlive, await verdict()]).toEqual(['ask', 'pass']);
  });

  test.each([
    ['between calls', process.pid, [], 'pass'],
    ['in a call', process.pid, [bash('npm test')], 'ask'],
    ['in a call, and its process is not known', 0, [bash('npm test')], 'pass'],
  ])('has been silent for half an hour %s', async (_, pid, events, expected) => {
    const { other, verdict } = await twoSessions(undefined, { pid });
    for (const event of events) await other.send(event);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 30 * 60_000 });
    expect(await verdict()).toBe(expected);
  });
});
