import { describe, expect, test } from 'vitest';
import { judgeCase } from '../../../support/cases.ts';
import { call, runClaude } from '../../../support/claude.ts';
import { sandbox } from '../../../support/sandbox.ts';

describe("a team's own commands", () => {
  const commands = [
    { program: 'kubectl', arguments: ['--context', 'prod*'], action: 'ask' },
    { program: 'kubectl', arguments: ['drain'], message: 'Nodes are drained by the platform team.' },
    { program: 'deploy.sh', arguments: ['-f'] },
  ];
  const settings = { 'bash-guard': { commands } };

  test.each([
    ['kubectl get pods --context=prod-eu', 'ask'],
    ['kubectl --context prod drain node-1', 'deny'],
    ['ssh bastion.example.com kubectl drain node-1', 'deny'],
    ['./scripts/deploy.sh -vf', 'deny'],
    ['bash scripts/deploy.sh -f', 'deny'],
    ['kubectl get pods --context staging', 'pass'],
    ["git commit -am 'kubectl drain'", 'pass'],
  ])('%s: %s', async (command, decision) => {
    expect((await judgeCase({ command, settings })).decision).toBe(decision);
  });

  test('the agent is given their message', async () => {
    expect((await judgeCase({ command: 'kubectl drain a', settings })).toAgent).toContain(commands[1].message);
  });
});

test('in Claude Code, a folder outside the project stays and build output goes', async () => {
  const box = sandbox();
  const { results } = await runClaude(box, [
    call('Bash', { command: 'd=../other; rm -rf "$d"' }),
    call('Bash', { command: 'rm -rf dist' }),
    'Done.',
  ]);
  expect(results[0].text).toContain('bash-guard/remove-outside');
  expect([box.exists('../other'), box.exists('dist')]).toEqual([true, false]);
});
