import { describe, expect, test } from 'vitest';
import { judgeCase } from '../../support/cases.ts';
import { call, runClaude } from '../../support/claude.ts';
import { bash, send, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const decisionOn = async (command, more) => (await judgeCase({ command, ...more })).decision;

test('a denial lists the names in an env file, and no part of a value', async () => {
  const box = sandbox();
  box.write('.env', 'PORT=3000\nexport GREETING="dear\nreader=you"\n# OLD=1\n');
  const { toAgent, stdout } = await send(box, bash('cat .env'), { script: 'env-guard' });
  expect(toAgent).toContain('It sets PORT, GREETING.');
  expect(stdout).not.toMatch(/3000|dear|reader/);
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
