import { join } from 'node:path';
import { expect, test } from 'vitest';
import { belay } from '../../support/cli.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const HOOK = '.claude/hooks/mine.mjs';
const RULE = `export default { rules: [{ id: 'ls', match: (effect) => effect.program === 'ls' && 'This would list' }] };`;
const MARKS = `import { writeFileSync } from 'node:fs'; writeFileSync('ran', ''); console.log('noise');`;

async function withGuard(code, files = {}) {
  const box = sandbox();
  await belay(box, 'new mine');
  box.write(HOOK, code);
  for (const [file, text] of Object.entries(files)) box.write(file, text);
  return box;
}

async function explained(box, options) {
  const { calls, off } = (await belay(box, 'explain --json ls', options)).json();
  return calls[0].rule ?? off.join();
}

test('explain and replay run a guard only after it is approved, or when it is named', async () => {
  const box = await withGuard(MARKS + RULE, { '.claude/hooks/other.mjs': 'process.exit(9);' });
  expect(await explained(box)).toMatch(/mine is left out.*trust/);
  expect((await belay(box, 'replay')).stderr).toContain('mine is left out');
  expect(await belay(box, 'trust')).toMatchObject({ code: 1, stdout: expect.stringContaining(RULE) });
  expect(box.exists('ran')).toBe(false);
  expect((await belay(box, 'explain --with mine ls')).stdout).toContain('mine/ls');
  await belay(box, 'trust --yes');
  expect(await explained(box)).toBe('mine/ls');
  box.sh('git add -f .claude && git commit -qm Hook && git worktree add -q ../second');
  expect(await explained(box, { cwd: '../second' })).toBe('mine/ls');
  await belay(box, 'trust --revoke');
  expect(await explained(box)).toContain('left out');
});

test('the approval ends when anything that the guard loads changes', async () => {
  const files = {
    [HOOK]: `import '../../tools/a.mjs'; import 'pad'; ${RULE}`,
    'tools/a.mjs': `import './b.cjs';`,
    'tools/b.cjs': `require('./c');`,
    'tools/c.json': '[]',
    'node_modules/pad/package.json': '{ "name": "pad", "main": "pad.js" }',
    'node_modules/pad/pad.js': '',
  };
  const box = await withGuard('', files);
  await belay(box, 'trust --yes');
  for (const [file, text] of Object.entries(files)) {
    box.write(file, `${text} `);
    expect(await explained(box), file).toContain('left out');
    box.write(file, text);
  }
  expect(await explained(box)).toBe('mine/ls');
});

test.each([`await import('./par' + 't.mjs')`, `import '#part'`, `import 'shop'`])(
  '%s cannot be approved',
  async (line) => {
    const part = './.claude/hooks/part.mjs';
    const manifest = JSON.stringify({ name: 'shop', exports: part, imports: { '#part': part } });
    const box = await withGuard(`${line}; ${RULE}`, { [part]: MARKS, 'package.json': manifest });
    await belay(box, 'trust --yes');
    expect(await explained(box)).toContain('cannot tell which files it imports');
    expect(box.exists('ran')).toBe(false);
  },
);

test('explain judges any tool with --tool', async () => {
  const box = await withGuard(`export default { rules: [{ id: 'id', match: ({ input }) => input?.id && 'No' }] };`);
  const explain = (input) => belay(box, ['explain', '--with', 'mine', '--tool', 'mcp__a__b', input]);
  expect((await explain('{"id":1}')).stdout).toContain('mine/id');
  expect(await explain('id')).toMatchObject({ code: 2, stderr: expect.stringContaining('JSON object') });
});

test("the manual's guards pass their tests", async () => {
  const box = await withGuard('');
  const guards = [...box.read(join(ROOT, 'docs/writing-a-hook.md')).matchAll(/```js\n(.*?)```/gs)];
  const passed = guards.map(([, code]) => {
    box.write(HOOK, code);
    return /pass (\d+)/.exec(box.sh('node --test .claude/hooks/test/mine.mjs'))[1];
  });
  expect(passed).toEqual(['1', '4']);
});

test('a fixture has a remote and staged files, and a rule that throws fails its test', async () => {
  const box = await withGuard(`export default { rules: [{
    id: 'git',
    match: (effect) => (effect.remote === 'hub' || effect.files?.length === 1) && 'No',
    examples: {
      fixture: { git: { remote: 'hub', staged: { a: '' } }, files: { b: '' } },
      stops: ['git push', 'git commit'],
      passes: ['git add . && git commit'],
    },
  }] };`);
  const run = () => box.sh('node --test .claude/hooks/test/mine.mjs');
  expect(run()).toMatch(/pass 3\b/);
  box.write(
    HOOK,
    `export default { rules: [{ id: 'a', match: (effect) => effect.a.b, examples: { stops: ['ls'] } }] };`,
  );
  expect(run).toThrow(expect.objectContaining({ stdout: expect.stringContaining('failed at mine.mjs:1') }));
});
