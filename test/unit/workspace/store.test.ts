import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listSteps } from '../../../src/workspace/history/history.ts';
import { cleanUp } from '../../../src/workspace/store/cleanup.ts';
import { bringBack } from '../../../src/workspace/store/dropped.ts';
import { keptFolderOf } from '../../../src/workspace/store/layout.ts';
import { hasHistory, restoreObjects, restoreRepository } from '../../../src/workspace/store/repositories.ts';
import { bash, prompt, sendInProcess, start, stop } from '../../support/events.ts';
import { large, mountDisk, saving, script } from '../../support/saving.ts';

const MB = 2 ** 20;
const age = (box, days) => box.sh(`find ${box.state}/undo -exec touch -d '${days} days ago' {} +`, box.home);

describe("a repository's history", () => {
  const describeRepository = (box) =>
    box.sh(
      'git fsck --no-dangling 2>&1; git log --all --format="%H %D"; git stash list; git remote -v; git ls-files -s',
    );
  const setup = 'git stash -q; git tag v1; git gc -q; git commit -q --allow-empty -m Unpushed';

  test.for(['linked', 'copied'])('outlasts the project, with its objects %s', async (way, { skip }) => {
    const { box, run, store } = saving(setup);
    if (way === 'copied' && !mountDisk(box.state, 300)) skip('a tmpfs cannot be mounted here');
    await run('git commit -q --allow-empty -m Later');
    const before = describeRepository(box);
    await sendInProcess(box, bash('some-tool'), { only: ['undo'] });
    const kept = store();
    box.sh('rm -rf shop', box.path('..'));
    expect(restoreRepository(box.path('.git'), Date.now(), kept)).toBe(true);
    expect(describeRepository(box)).toBe(before);
  });

  test("a removed project's step has its clean files", async () => {
    const { box, run, saved } = saving();
    await run(script('find . -mindepth 1 -delete'));
    expect(box.exists('.git')).toBe(false);
    expect(saved()).toMatchObject([{ 'CLAUDE.md': '# Shop\n', 'src/draft.ts': '// not yet added\n' }]);
  });

  test('holds its submodules', async () => {
    const { box, run, store } = saving(`git -c protocol.file.allow=always submodule -q add ~/code/origin.git sub
      git commit -qm Add; git -C sub commit -q --allow-empty -m Unpushed`);
    await run(script('find . -mindepth 1 -delete'));
    restoreRepository(box.path('.git'), Date.now(), store());
    expect(box.sh('git -C sub log -1 --format=%s')).toBe('Unpushed\n');
  });

  test('keeps what a filter prunes, through a cleanup', async () => {
    const { box, run, store } = saving();
    const commit = box.sh('git rev-parse HEAD').trim();
    await run(script('git commit -q --amend -m Filtered; git reflog expire --expire=now --all; git gc -q --prune=now'));
    await run('node -v');
    cleanUp(store());
    expect(() => box.sh(`git cat-file -e ${commit}`)).toThrow();
    restoreObjects(box.path('.git'), store());
    expect(box.sh(`git log -1 --format=%s ${commit}; git fsck --no-dangling`)).toBe('Describe it further\n');
  });

  test('takes no space of its own, even after git has packed it anew', async () => {
    const { box, run, store } = saving();
    await run('git gc -q');
    await run('node -v');
    cleanUp(store());
    const objects = join(keptFolderOf(box.path('.git'), store().place), 'objects');
    expect(box.sh(`find ${objects} -type f -printf '%n\\n' | sort -u`)).toBe('2\n');
  });

  test('is not claimed where it has no room, which is said once', async ({ skip }) => {
    const { box, run, store } = saving('head -c 2M /dev/urandom > a; git add a; git commit -qm Large');
    if (!mountDisk(box.state, 50)) skip('a tmpfs cannot be mounted here');
    expect((await run('node -v')).toUser).toMatch(/no copy of \.git, because there is no room/);
    expect((await run('node -v')).toUser).toBeUndefined();
    expect(hasHistory(box.path('.git'), store())).toBe(false);
  });
});

test('a stash that is popped and then discarded is saved', async () => {
  const { box, run, store } = saving('git stash -q');
  await run('git stash pop -q && git reset -q --hard');
  box.sh('git gc -q --prune=now');
  const [dropped] = listSteps(store())[0].dropped;
  expect(bringBack(dropped, store())).toBe(true);
  expect(box.sh(`git show ${dropped.commit}:src/app.ts`)).toMatch(/work in progress/);
});

describe('when room is short', () => {
  const settings = { maxStoreMegabytes: 20 };
  const bytesIn = ({ objects }) =>
    readdirSync(objects.folder).reduce((sum, name) => sum + statSync(join(objects.folder, name)).size, 0);

  test("an only copy outlasts a database's versions and other projects' snapshots", async () => {
    const { box, run, saved, store } = saving(`${large(4, 'film.mov')}; ${large(2, 'dev.db')}`, settings);
    await run('rm film.mov');
    for (let round = 0; round < 12; round++) await run(script(`echo ${round} >> dev.db`));
    for (const name of ['a', 'b', 'c', 'd', 'e']) {
      box.sh(large(4, `../${name}/data`));
      const [cwd, event] = [box.path(`../${name}`), bash('some-tool')];
      for (const each of [event, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, stop()])
        await sendInProcess(
          box,
          { ...each, cwd, session_id: name },
          { only: ['undo'], env: { CLAUDE_PROJECT_DIR: cwd } },
        );
    }
    expect(saved()[0]).toEqual({ 'film.mov': 4 * MB });
    expect(bytesIn(store())).toBeLessThanOrEqual(20 * MB);
  });

  test('the user is warned an hour before an only copy may go', async () => {
    const { attempt, stop, saved } = saving(large(4, 'a', 'b', 'c', 'd', 'e', 'f'), { maxStoreMegabytes: 19 });
    for (const name of 'abc') expect((await attempt(`rm ${name}`)).decision).toBe('pass');
    expect((await stop()).toUser ?? '').not.toMatch(/nearly full/);
    expect((await attempt('rm d')).decision).toBe('pass');
    expect((await attempt('rm e')).decision).toBe('ask');
    expect((await stop()).toUser).toMatch(/nearly full\. After an hour, it may delete its only copy of a /);
    expect(saved()[0]).toEqual({ a: 4 * MB });

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61 * 60_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await stop();
    expect((await attempt('rm e')).decision).toBe('pass');
    expect(saved().flatMap(Object.values)).toEqual(['gone', 4 * MB, 4 * MB, 4 * MB, 4 * MB]);
  });
});

describe('a renamed project', () => {
  async function renamed() {
    const session = saving();
    await session.turn('rm src/draft.ts', script('rm CLAUDE.md'));
    renameSync(session.box.project, session.box.path('../store'));
    return session;
  }
  const steps = [{ 'src/draft.ts': '// not yet added\n' }, { 'CLAUDE.md': '# Shop\n' }];

  test('keeps its history', async () => {
    const { box, saved, store } = await renamed();
    expect(store('../store/src').root).toBe(box.path('../store'));
    expect(saved('../store')).toEqual(steps);
    expect(hasHistory(box.path('../store/.git'), store('../store'))).toBe(true);
  });

  test('also when a session starts there first, and another folder has its old name', async () => {
    const { box, saved } = await renamed();
    box.sh('mkdir shop', box.path('..'));
    const cwd = box.path('../store');
    await sendInProcess(box, { ...prompt('Go.'), cwd }, { only: ['undo'], env: { CLAUDE_PROJECT_DIR: cwd } });
    expect([saved('../store'), saved()]).toEqual([steps, []]);
  });
});

test.each([
  ['while another hook tracks changes', stop(), ['summary']],
  ['while none does', start(), ['bash-guard']],
])('with undo off, copies still expire %s', async (_, event, only) => {
  const { box, run, store } = saving('', { keepDays: 30 });
  await run('rm src/draft.ts');
  const { folder } = store().objects;
  const copiesAfter = async (days) => {
    age(box, days);
    await sendInProcess(box, event, { only });
    return existsSync(folder) ? readdirSync(folder).length : 0;
  };
  expect([await copiesAfter(20), await copiesAfter(32)]).toEqual([1, 0]);
});
