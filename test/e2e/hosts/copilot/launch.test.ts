import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { WITHHELD } from '../../../../src/hosts/claude-code/withheld.ts';
import { eventText } from '../../../support/events.ts';
import { lacksRuntimes, oldNode, PWSH, withNode } from '../../../support/runtimes.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const { hooks } = JSON.parse(readFileSync(join(ROOT, 'hooks/copilot.json'), 'utf8'));
const inBash = (name) => ['/bin/bash', '-c', hooks[name][0].bash];
const inPowerShell = (name) => [PWSH, '-NoProfile', '-NonInteractive', '-Command', hooks[name][0].powershell];
const alone = () => [oldNode(18), join(ROOT, 'dist/all-hooks.cjs')];

function run(commandFor, name, node, more = {}) {
  const box = sandbox();
  const [program, ...args] = commandFor(name);
  const env = { ...box.env, ...withNode(box, node), CLAUDE_PROJECT_DIR: box.project, CLAUDE_PLUGIN_ROOT: ROOT };
  const input = eventText(box, { hook_event_name: name, timestamp: '2027-01-04T10:00:00.000Z', ...more });
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, input, encoding: 'utf8' });
  return {
    status,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

describe.skipIf(lacksRuntimes)('when Belay cannot run', () => {
  test.each([
    ['bash, without Node', inBash, undefined],
    ['bash, on Node 18', inBash, oldNode(18)],
    ['PowerShell, without Node', inPowerShell, undefined],
    ['a single file, on Node 18', alone, undefined],
  ])('%s: a call stops and an output is withheld', (_, commandFor, node) => {
    const { status, lines } = run(commandFor, 'PreToolUse', node);
    expect(lines[0]).toEqual({
      type: 'progress',
      message: expect.stringMatching(/restart Copilot CLI.*hooks\/disabled/),
    });
    expect(status === 2 || lines[1].hookSpecificOutput.permissionDecision === 'deny').toBe(true);
    expect(run(commandFor, 'PostToolUse', node).lines.at(-1).modifiedResult.textResultForLlm).toContain(WITHHELD);
  });

  test.each([
    ['without Node', undefined],
    ['on Node 18', oldNode(18)],
  ])('%s, nothing is stopped in VS Code', (_, node) => {
    expect(run(inBash, 'PreToolUse', node, { tool_use_id: 'toolu_1__vscode-17' })).toEqual({ status: 0, lines: [] });
  });
});
