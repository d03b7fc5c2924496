import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { before, sendInProcess } from '../support/events.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';

const page = readFileSync(join(ROOT, 'docs/other-languages.md'), 'utf8');
const rows = [...page.matchAll(/^\| (Bash|PowerShell) \| `(.+)` \| (\w+) \|$/gm)].map((row) => row.slice(1));

test("the page's examples get the verdicts that it states", async () => {
  const box = sandbox();
  expect(rows.length).toBeGreaterThan(0);
  for (const [tool, command, verdict] of rows)
    expect((await sendInProcess(box, before(tool, { command }))).decision, command).toBe(verdict);
});
