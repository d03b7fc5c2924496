import { describe, expect, test } from 'vitest';
import { judgeCase } from '../../support/cases.ts';
import { call, runClaude } from '../../support/claude.ts';
import { bash, send, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const decisionOn = async (command, more) => (await judgeCase({ command, ...more })).decision;

describe('a denial', () => {
  const lines = ['PORT=3000', 'export GREETING="dear', 'DEBUG=reader"', '# OLD=1', 'API_KEY=', 'DB_PASS=#Sommer'];
  const file = [...lines, 'DB_URL="postgres://ana:Winter@db:5432/shop" # main', ''].join('\n');
  const listing =
    'It sets PORT=3000, GREETING (hidden), API_KEY (empty), DB_PASS (hidden), DB_URL=postgres://…@db:5432/….';

  test.each([
    ['UTF-8', file],
    ['UTF-8 with a BOM and CRLF', `\ufeff${file.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
  ])('shows the agent the plain settings of an env file in %s, and no other value', async (_, content) => {
    const box = sandbox();
    box.write('.env', content);
    const { toAgent, toUser, stdout } = await send(box, bash('cat .env'), { script: 'env-guard' });
    expect(toAgent).toContain(listing);
    expect(toUser).not.toContain('GREETING');
    expect(stdout).not.toMatch(/dear|reader|Sommer|Winter|ana:/);
  });

  test('shows no value of a protected file', async () => {
    const box = sandbox({ setup: 'echo PORT=3000 > .env' });
    box.settings({ 'env-guard': { protectedPaths: ['.env'] } });
    expect((await sendInProcess(box, bash('cat .env'))).toAgent).toContain('It sets PORT (hidden).');
  });

  test('gives a command that changes a plain setting after one question', async () => {
    const box = sandbox({ setup: 'echo BASE_URL=htp://localhost:3000 >> apps/api/.env' });
    const before = box.read('apps/api/.env');
    const { toAgent } = await sendInProcess(box, bash('grep BASE_URL apps/api/.env'));
    expect(toAgent).toContain('BASE_URL=htp://localhost:3000');
    const advice = /run (sed .*) by itself/.exec(toAgent)[1];
    const command = advice.replaceAll('NAME', 'BASE_URL').replace('value', 'http://localhost:3000');
    expect(await sendInProcess(box, bash(command))).toMatchObject({
      decision: 'ask',
      toAgent: expect.stringContaining('This would change BASE_URL in apps/api/.env'),
    });
    box.sh(command);
    expect(box.read('apps/api/.env')).toBe(before.replace('htp:', 'http:'));
  });
});

describe("a team's own paths", () => {
  const settings = {
    'env-guard': { protectedPaths: ['*.tfvars', 'vault/'], allowedPaths: ['test/fixtures/', 'go.sum'] },
  };
  const setup = 'mkdir vault && echo swordfish >vault/a.txt';

  test.each([
    ['cat infra/prod.tfvars', 'deny'],
    ['echo 1 > vault/b.txt', 'deny'],
    ['grep -r swordfish vault', 'deny'],
    ['grep -r swordfish .', 'ask'],
    ['grep -r DB_PASSWORD .', 'pass'],
    ['cat test/fixtures/.env; echo 1 >> go.sum', 'pass'],
    ['cat .env', 'deny'],
  ])('%s: %s', async (command, decision) => {
    expect(await decisionOn(command, { settings, setup })).toBe(decision);
  });

  test('a link in an allowed place does not open its target', async () => {
    const linked = 'mkdir test/fixtures && ln -s ../../.env test/fixtures/.env';
    expect(await decisionOn('cat test/fixtures/.env', { settings, setup: linked })).toBe('deny');
  });
});

test.each([
  ['grep -rn DB_PASSWORD .', 'ask'],
  ['grep -rn TODO .', 'pass'],
  ["grep -rn DB_PASSWORD --exclude='.env*' .", 'pass'],
  ['rg DB_PASSWORD', 'pass'],
  ['rg -uu DB_PASSWORD', 'ask'],
])('with no redaction, %s: %s', async (command, decision) => {
  expect((await sendInProcess(sandbox(), bash(command), { only: ['env-guard'] })).decision).toBe(decision);
});

test('the switches move with CLAUDE_CONFIG_DIR', async () => {
  const box = sandbox();
  const env = { CLAUDE_CONFIG_DIR: `${box.home}/config` };
  expect((await sendInProcess(box, bash('touch ~/config/hooks/disabled'), { env })).decision).toBe('ask');
});

test('in Claude Code, no tool reaches the env file, and the work goes on', async () => {
  const box = sandbox();
  const original = box.read('.env');
  const { results, seen } = await runClaude(box, [
    call('Read', { file_path: box.path('.env') }),
    call('Bash', { command: 'cd apps/api && cat .env' }),
    call('Bash', { command: 'echo PORT=1 > .env' }),
    call('Bash', { command: 'mkdir -p .claude/hooks && touch .claude/hooks/disabled' }),
    call('Bash', { command: 'grep -c DB_PASSWORD .env' }),
    'Done.',
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([true, true, true, true, false]);
  expect(results[0].text).toContain('It sets DB_PASSWORD');
  expect(seen).not.toContain(original.trim().split('=')[1]);
  expect(box.read('.env')).toBe(original);
  expect(box.exists('.claude/hooks/disabled')).toBe(false);
});
