import { spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { bash, before, prompt, sendInProcess, stop } from './events.ts';

/** A session whose commands really run, and end as Claude Code reports them. They must be harmless. */
export function reportingSession(box, { id = 'session-1', only = ['undo', 'summary'], env, cwd = '.' } = {}) {
  const send = async (event) => {
    // File times are coarse, and tell the agent's changes from the user's.
    await pause(25);
    return sendInProcess(box, { cwd, ...event, session_id: id }, { only, env });
  };
  const ended = (event, more) => send({ ...event, hook_event_name: 'PostToolUse', tool_response: {}, ...more });
  return {
    send,
    prompt: (text = 'Go.', more = {}) => send({ ...prompt(text), ...more }),
    /** A command, or a file and its new content. */
    async run(call, more = {}) {
      const isWrite = Array.isArray(call);
      const event = {
        ...(isWrite ? before('Write', { file_path: box.path(call[0]), content: call[1] }) : bash(call)),
        ...more,
      };
      if ((await send(event)).decision !== 'pass') return undefined;
      if (isWrite) return box.write(...call) && ended(event);
      const options = { cwd: box.path(event.cwd ?? cwd), env: box.env, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync('bash', ['-c', call], options);
      const failure = { hook_event_name: 'PostToolUseFailure', error: `Exit code ${status}\n${stdout}${stderr}` };
      return ended(event, status === 0 ? { tool_response: { stdout, stderr } } : failure);
    },
    /** Returns the lines that the user is shown at the end. */
    async turn(calls, text = 'Go.') {
      await this.prompt(text);
      for (const call of calls) await this.run(call);
      return (await send(stop())).toUser?.replace('Belay: ', '').split('\n');
    },
  };
}

/** Shell that gives the example project tests that pass, a workflow, and nothing uncommitted. */
export const WITH_TESTS = `mkdir -p test .github/workflows
cat >src/cart.mjs <<'END'
export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);
END
cat >test/cart.test.mjs <<'END'
import assert from 'node:assert';
import { test } from 'node:test';
import { total } from '../src/cart.mjs';

test('adds the prices', () => {
  assert.equal(total([1, 2]), 3);
});

test('an empty cart is free', () => {
  assert.equal(total([]), 0);
});
END
cat >test/checkout.test.mjs <<'END'
import { test } from 'node:test';

test('takes a payment', async () => {
  await Promise.resolve('paid');
});
END
printf 'jobs:\\n  check:\\n    steps:\\n      - run: npm run lint\\n      - run: npm test\\n' >.github/workflows/ci.yml
echo '{ "scripts": { "test": "node --test test/" } }' >package.json
git add -A && git commit -qm 'Add the cart' && git push -q origin HEAD`;
