import { once } from 'node:events';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { localDay } from '../../../src/lib/text.ts';
import { belay, startBelay } from '../../support/cli.ts';
import { bash, before, send } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const daysAgo = (days) => new Date(Date.now() - days * 24 * 60 * 60 * 1000);

/** Writes a day's file of a journal. A text stands as it is. */
function writeDay(box, journal, days, entries) {
  const common = { v: 1, time: daysAgo(days).toISOString(), project: box.project };
  const lines = entries.map((entry) => (typeof entry === 'string' ? entry : JSON.stringify({ ...common, ...entry })));
  box.write(join(box.state, journal, `${localDay(daysAgo(days))}.jsonl`), `${lines.join('\n')}\n`);
}

const logged = (id, more) => ({ id, session: 'aaaa1111', outcome: 'pass', tool: 'Bash', command: id, ...more });

describe('log', () => {
  const box = sandbox();
  beforeAll(() => {
    writeDay(box, 'log', 3, [logged('old', { outcome: 'deny', rule: 'push-guard/x' })]);
    writeDay(box, 'log', 0, [
      logged('sibling', { project: `${box.project}-api` }),
      '{"v":1,"time":"cut o',
      'null',
      logged('wrong', { session: 7 }),
      logged('below', { project: box.path('apps/api'), session: 'bbbb2222', outcome: 'ask' }),
      logged('edit', { command: undefined, tool: 'Edit', file: box.path('src/app.ts') }),
      logged('steer', { command: 'a\x1b]0;title\x07\x1b[2J\x9b2J\u202eb\nc' }),
    ]);
  });

  test.each([
    ['', 'old below edit steer'],
    ['--all', 'old below edit steer'],
    ['-n 2', 'edit steer'],
    ['--all-projects --since 1d', 'sibling below edit steer'],
    ['--project ../shop-api', 'sibling'],
    ['--until 2d', 'old'],
    ['--verdict deny,ask', 'old below'],
    ['--session bbbb', 'below'],
    ['--file *.ts', 'edit'],
    ['--file src', 'edit'],
    ['--file src/*.js', ''],
  ])('%s gives "%s"', async (flags, ids) => {
    const { entries } = await belay(box, `log --json ${flags}`.trim());
    expect(entries().map(({ id }) => id)).toEqual(ids.split(' ').filter(Boolean));
  });

  test.each(['log', 'log --json'])('%s sends no control character to the terminal', async (args) => {
    const { lines } = await belay(box, args);
    expect(lines).toHaveLength(4);
    expect(lines.join('')).toMatch(/^[ -~]+$/);
  });

  test('shows what the hooks logged, and follows it', async () => {
    const box = sandbox();
    await send(box, before('Read', { file_path: box.path('README.md') }));
    const child = startBelay(box, ['log', '--follow']);
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    try {
      await vi.waitFor(() => expect(output).toMatch(/pass +Read +README.md\n$/), 30_000);
      await send(box, bash('echo later'));
      await vi.waitFor(() => expect(output).toMatch(/^.*README.md\n.*pass +Bash +echo later\n$/), 30_000);
    } finally {
      child.kill();
    }
  });

  test('ends quietly when its reader does', async () => {
    const box = sandbox();
    writeDay(box, 'log', 0, Array(20_000).fill(logged('ls')));
    const child = startBelay(box, ['log', '--all']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await once(child, 'close')).toEqual([0, null]);
  });
});

describe('stats', () => {
  const event = (...runs) => ({ event: 'PreToolUse', road: 'worker', runs });

  test('counts runs, stops, failures and times, and names what never fired or finished', async () => {
    const box = sandbox();
    const ran = Array.from({ length: 99 }, (_, index) => event({ hook: 'guard', result: 'ran', ms: index + 1 }));
    writeDay(box, 'telemetry', 20, ran);
    writeDay(box, 'telemetry', 2, ran);
    writeDay(box, 'telemetry', 0, [
      event({ hook: 'guard', result: 'acted', ms: 100, rules: ['guard/x'] }),
      event({ hook: 'slow', result: 'started', ms: 0 }, { hook: 'slow', result: 'started', ms: 0 }),
      event({ hook: 'slow', result: 'timed-out', ms: 5000, slow: true }),
      event(null),
    ]);
    const { hooks, rules, neverFired } = (await belay(box, 'stats --json')).json();
    expect(hooks).toMatchObject([
      { hook: 'guard', runs: 100, acted: 1, stops: 1, failed: 0, medianMs: 50, p95Ms: 95, totalMs: 5050 },
      { hook: 'slow', runs: 1, failed: 1, unfinished: 1 },
    ]);
    expect(rules).toEqual([{ rule: 'guard/x', stops: 1, byDay: { [localDay()]: 1 } }]);
    expect(neverFired.hooks).toContain('size-guard');
    expect(neverFired.hooks).not.toContain('budget');
    const { stdout } = await belay(box, 'stats');
    expect(stdout).toMatch(/^guard +100 +1 +1 +0 +50 ms +95 ms +·{11}█·▁$/m);
    expect(stdout).toMatch(/Never finished +slow \(1\)/);
  });

  test('reads what the hooks wrote', async () => {
    const box = sandbox();
    await send(box, bash('git push origin main'));
    expect((await belay(box, 'stats')).stdout).toMatch(/^push-guard +1 +1 +1 +0 /m);
  });
});
