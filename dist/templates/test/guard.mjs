import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const name = basename(import.meta.url, '.mjs');
const { default: hook } = await import(`../${name}.mjs`);
const runtime = fileURLToPath(new URL('../belay-runtime.cjs', import.meta.url));

// An empty folder stands in for the project and for ~/.claude, so that no switch, setting or log of yours is involved.
const cwd = mkdtempSync(join(tmpdir(), `${name}-`));
const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd, CLAUDE_CONFIG_DIR: cwd };
after(() => rmSync(cwd, { recursive: true }));

/** Why the hook would stop a call, or an empty text. The call is never run. */
function reasonFor(example) {
  const { tool = 'Bash', input = { command: example } } = example;
  const event = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: tool, tool_input: input, cwd });
  const reply = execFileSync(process.execPath, [runtime, 'PreToolUse', name, '--guard'], { input: event, env });
  return JSON.parse(reply.toString() || '{}').hookSpecificOutput?.permissionDecisionReason ?? '';
}

for (const { id, examples } of hook.rules) {
  for (const example of examples.stops) {
    test(`${id} stops ${JSON.stringify(example)}`, () => assert.match(reasonFor(example), RegExp(`${name}/${id}`)));
  }
  for (const example of examples.passes) {
    test(`${id} passes ${JSON.stringify(example)}`, () => assert.equal(reasonFor(example), ''));
  }
}
