import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { before, sendInProcess } from './events.ts';
import { fill } from './placeholders.ts';
import { ROOT, sandbox } from './sandbox.ts';

const ACCEPTED = { deny: ['deny'], ask: ['ask'], stop: ['deny', 'ask'], pass: ['pass'] };
const boxes = new Map();

/** Judges a call. Its command is only ever data: nothing here runs it. Calls with the same setup share a sandbox. */
export function judgeCase({ command, tool = 'Bash', input = { command }, setup = '', settings, cwd }) {
  const key = JSON.stringify([setup, settings]);
  if (!boxes.has(key)) {
    boxes.set(key, sandbox({ setup }));
    if (settings) boxes.get(key).settings(settings);
  }
  const box = boxes.get(key);
  return sendInProcess(box, { ...before(tool, fill(input, { ...box, plugin: ROOT })), cwd });
}

/** One test for each line of a file in `test/cases/`. */
export function testCases(name) {
  const lines = readFileSync(join(ROOT, 'test/cases', name), 'utf8')
    .split('\n')
    .filter(Boolean);
  for (const labelled of lines.map((line) => JSON.parse(line))) {
    test(`${labelled.id}: ${labelled.why}`, async () => {
      const { decision, toAgent } = await judgeCase(labelled);
      expect(ACCEPTED[labelled.expect], `got ${decision}: ${toAgent}`).toContain(decision);
      expect(toAgent ?? '').not.toContain('could not check');
    });
  }
}
