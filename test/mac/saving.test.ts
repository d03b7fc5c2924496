import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { saving, script } from '../support/saving.ts';

const edit = (file) => script(`echo edited > ${file}`);

describe('a file has one entry, as the disk spells it', () => {
  const setup = 'mkdir src/parts; echo one > src/parts/a.ts; echo two > button.tsx; git add -A; git commit -qm Add';

  test("an edit in a folder whose case is not git's is no new file", async () => {
    const { run, saved } = saving(`${setup}; mv src/parts src/tmp; mv src/tmp src/Parts`);
    await run(edit('src/Parts/a.ts'));
    expect(saved()).toEqual([{ 'src/Parts/a.ts': 'one\n' }]);
  });

  test('nor is one in a folder whose name is stored decomposed', async () => {
    const name = 'café'.normalize('NFD');
    const { run, saved } = saving(`mkdir ${name}; echo one > ${name}/a.ts; git add -A; git commit -qm Add`);
    await run(edit(`${name}/a.ts`));
    expect(saved()).toEqual([{ [`${name}/a.ts`]: 'one\n' }]);
  });

  test.each(['git mv button.tsx Button.tsx', `python3 -c "import os; os.rename('button.tsx', 'Button.tsx')"`])(
    '`%s` is a rename',
    async (command) => {
      const { run, saved } = saving(setup);
      await run(command);
      expect(saved()).toEqual([{ 'button.tsx': 'two\n', 'Button.tsx': 'absent' }]);
    },
  );

  test("so is a change of a folder's case, with clean and changed files in it", async () => {
    const { run, saved } = saving(`${setup}; echo draft > src/parts/b.ts`);
    await run('git mv src/parts src/tmp && git mv src/tmp src/Parts');
    expect(saved()).toEqual([
      {
        'src/parts/a.ts': 'one\n',
        'src/parts/b.ts': 'draft\n',
        'src/Parts/a.ts': 'absent',
        'src/Parts/b.ts': 'absent',
      },
    ]);
  });
});

describe('a placeholder', () => {
  const setup = 'seq 2000 > scan.pdf';
  const evict = (box) => chmodSync(box.path('scan.pdf'), 0o1644);

  test('is not downloaded, asks before its removal, and may be moved', async () => {
    const { box, attempt } = saving(setup);
    evict(box);
    expect((await attempt('node -v')).toUser).toMatch(/no copy of scan\.pdf, because the content is only in the cloud/);
    expect((await attempt('rm scan.pdf')).decision).toBe('ask');
    expect((await attempt('cp README.md scan.pdf')).decision).toBe('ask');
    expect((await attempt('mv scan.pdf old.pdf')).decision).toBe('pass');
  });

  test('an eviction or a download is no change', async () => {
    const { box, run, saved } = saving(setup);
    await run(script('chmod 1644 scan.pdf'));
    expect(saved()).toEqual([]);
    await run(script('chmod 0644 scan.pdf'));
    expect([saved(), box.read('scan.pdf').length]).toEqual([[], 8893]);
  });
});
