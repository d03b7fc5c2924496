import { readdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, sendInProcess } from '../../support/events.ts';
import { large, mountDisk, saving, script } from '../../support/saving.ts';

const MB = 2 ** 20;
const ignored = (folder) => `mkdir -p ${folder}; echo /${folder} >> .git/info/exclude; echo kept > ${folder}/model.pt`;

describe('a folder that is only named as output is', () => {
  test.each(['output', 'artifacts', 'reports', '.build', 'logs', 'static', 'tmp'])('%s is saved', async (folder) => {
    const { attempt, saved } = saving(ignored(folder));
    expect(await attempt(`rm -rf ${folder}`)).toMatchObject({ decision: 'pass', toUser: undefined });
    expect(saved()).toEqual([{ [`${folder}/model.pt`]: 'kept\n' }]);
  });

  test.each(['site.orig', 'lib/.git.bak'])('%s is work', async (folder) => {
    expect((await saving(ignored(folder)).attempt(`rm -rf ${folder}`)).decision).toBe('ask');
  });

  test("a script's deletions in it are saved", async () => {
    const { attempt, saved } = saving(ignored('static'));
    await attempt(script('rm static/model.pt'));
    expect(saved()).toEqual([{ 'static/model.pt': 'kept\n' }]);
  });

  test.each(['rm -rf output', 'git clean -fdX output', 'find output -mtime -1 -delete', 'mv output old; rm -rf old'])(
    '`%s` asks when it does not fit',
    async (command) => {
      const { box } = saving(`${ignored('output')}; ${large(2, 'output/big.pt')}`, { maxFileMegabytes: 1 });
      const { decision, toAgent } = await sendInProcess(box, bash(command), { only: ['undo'] });
      expect(decision).toBe('ask');
      expect(toAgent).toMatch(/remove output\/big\.pt, .* The removal is final/);
    },
  );

  test('is saved whole for its removal, though it has too many files for a snapshot', async () => {
    const { attempt, saved } = saving(`${ignored('reports')}; cd reports; seq 5001 | xargs touch`);
    expect(await attempt('rm -rf reports')).toMatchObject({ decision: 'pass', toUser: undefined });
    const [step] = saved();
    expect([Object.keys(step).length, step['reports/model.pt'], step.reports]).toEqual([5002, 'kept\n', undefined]);
  });

  test('takes only the room that likelier work leaves', async () => {
    const setup = `${ignored('output')}; ${large(2, 'output/a', 'notes.psd')}; echo x >> notes.psd`;
    const { run, saved } = saving(setup, { maxStoreMegabytes: 12 });
    await run(script('rm output/a notes.psd'));
    expect(saved()).toEqual([{ 'notes.psd': 2 * MB + 2, 'output/a': 'limit' }]);
  });

  test("a server's growing log makes no step", async () => {
    const { prompt, run, saved } = saving();
    await prompt();
    await run(script('echo request >> debug.log'));
    expect(saved()).toEqual([]);
  });
});

describe('what is certain to be reproducible', () => {
  test('passes in silence at any size, and still leaves a step', async () => {
    const setup = `${large(2, 'dist/a', 'node_modules/a', 'env/a', '.build/a')}
      touch env/pyvenv.cfg Package.swift; echo .build >> .git/info/exclude`;
    const { attempt, saved } = saving(setup, { maxFileMegabytes: 1 });
    expect(await attempt('rm -rf dist node_modules env .build')).toMatchObject({ decision: 'pass', toUser: undefined });
    const why = 'reproducible';
    expect(saved()).toEqual([{ dist: why, node_modules: why, env: why, '.build': why }]);
  });

  test('so does a large file in it', async () => {
    const { attempt, saved } = saving(large(2, 'dist/app.jar'));
    expect(await attempt('rm dist/*.jar')).toMatchObject({ decision: 'pass', toUser: undefined });
    expect(saved()).toEqual([{ 'dist/app.jar': 'reproducible' }]);
  });

  test('leaves a step when it is made anew in the same call, and none when it is only built', async () => {
    const { attempt, saved } = saving();
    await attempt(script('echo 1 > dist/new.js'));
    await attempt('rm -rf dist && mkdir dist && touch dist/.keep');
    expect(saved()).toEqual([{ dist: 'reproducible', 'dist/.keep': 'absent' }]);
  });
});

describe('large files', () => {
  const clips = ['a', 'b', 'c', 'd'].map((name) => `clips/${name}.mov`);
  const settings = { maxStoreMegabytes: 100 };
  const linksIn = ({ objects }) => readdirSync(objects.linksFolder);

  test('are all saved for their removal, by links that become the copies', async () => {
    const { box, attempt, saved, store } = saving(large(17, ...clips), settings);
    const { ino } = statSync(box.path('clips/a.mov'));
    expect((await attempt('rm clips/*.mov')).decision).toBe('pass');
    expect(saved()).toEqual([Object.fromEntries(clips.map((clip) => [clip, 17 * MB]))]);
    expect(linksIn(store())).toEqual([]);
    const { folder } = store().objects;
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).ino)).toContain(ino);
  });

  test('one that survives loses its link, and keeps its mode and time', async () => {
    const { box, attempt, saved, store } = saving(`${large(17, 'a.mov')}; chmod 664 a.mov`, settings);
    const { mode, mtimeMs } = statSync(box.path('a.mov'));
    await attempt('grep -q nothing README.md && rm a.mov; true');
    expect(statSync(box.path('a.mov'))).toMatchObject({ mode, mtimeMs, nlink: 1 });
    expect([linksIn(store()), saved()]).toEqual([[], []]);
  });

  test.each([
    ['is overwritten', 'true', 'echo x > a.mov'],
    ['is written to first', 'true', 'echo x >> a.mov; rm a.mov'],
    ['a program writes to first', 'true', `${script('echo x >> a.mov')}; rm a.mov`],
    ['has another link', 'ln a.mov b.mov', 'rm a.mov; echo x >> b.mov'],
  ])('one that %s is copied', async (_, setup, command) => {
    const { attempt, saved } = saving(`${large(17, 'a.mov')}; ${setup}`, settings);
    await attempt(command);
    expect(saved()[0]['a.mov']).toBe(17 * MB);
  });

  test('a rename loop that overwrites them saves those that it loses', async () => {
    const { attempt, saved } = saving(large(17, ...clips), settings);
    await attempt('for f in clips/*.mov; do mv "$f" clips/out.mp4; done');
    expect(saved()[0]).toMatchObject(Object.fromEntries(clips.slice(0, 3).map((clip) => [clip, 17 * MB])));
  });

  test('a rotation of names loses nothing, so it passes', async () => {
    const { attempt } = saving(large(2, 'a.db', 'b.db'), { maxFileMegabytes: 1 });
    expect(await attempt('mv b.db c.db && mv a.db b.db')).toMatchObject({ decision: 'pass', toUser: undefined });
  });

  test('ask once the only copies leave no room', async () => {
    const { attempt } = saving(large(17, ...clips, 'more/a', 'more/b'), settings);
    expect((await attempt('rm clips/*.mov')).decision).toBe('pass');
    expect((await attempt('rm more/*')).toAgent).toMatch(/undo cannot save, .* The removal is final/);
    expect((await attempt('rm src/draft.ts')).decision).toBe('pass');
  });
});

describe('on a disk that is nearly full', () => {
  const onDisk = (megabytes, setup, skip) => {
    const session = saving(setup);
    if (!mountDisk(session.box.state, megabytes)) skip('a tmpfs cannot be mounted here');
    const free = () => (statfsSync(session.box.state).bavail * statfsSync(session.box.state).bsize) / MB;
    return { ...session, free };
  };

  test('a snapshot of many small files leaves the reserve, and has the source', async ({ skip }) => {
    const setup = 'mkdir data; for n in $(seq 40); do yes $n | head -c 900K > data/$n; done';
    const { run, free, saved } = onDisk(215, setup, skip);
    expect((await run(script('rm src/draft.ts'))).toUser).toMatch(/too little free space/);
    expect(free()).toBeGreaterThan(195);
    expect(saved()).toEqual([{ 'src/draft.ts': '// not yet added\n' }]);
  });

  test('a large removal asks, and a small one passes', async ({ skip }) => {
    const { attempt } = onDisk(50, large(2, 'a.mov'), skip);
    expect((await attempt('rm a.mov')).toAgent).toMatch(/too little free space\. The removal is final/);
    expect((await attempt('rm src/draft.ts')).decision).toBe('pass');
  });

  test('with no space at all, only what git holds may be removed', async ({ skip }) => {
    const { attempt } = onDisk(2, '', skip);
    expect((await attempt('rm src/draft.ts')).decision).toBe('ask');
    expect((await attempt('rm README.md')).decision).toBe('pass');
  });
});

test('with an unusable store, edits pass and removals of work ask', async () => {
  const { box, attempt } = saving();
  box.write(join(box.state, 'undo'), 'in the way');
  const decisions = {};
  for (const command of ["sed -i 's/not/now/' src/draft.ts", 'rm README.md', 'rm src/draft.ts', 'echo > src/draft.ts'])
    decisions[command] = (await attempt(command)).decision;
  expect(Object.values(decisions), JSON.stringify(decisions)).toEqual(['pass', 'pass', 'ask', 'ask']);
});

describe('a database', () => {
  const setup =
    "echo 'dev.*' >> .git/info/exclude; echo main > dev.data; echo log > dev.data-wal; echo index > dev.data-shm";

  test('is saved with its log, and without the index of that', async () => {
    const { attempt, saved } = saving(setup);
    await attempt('rm dev.data*');
    expect(saved()).toEqual([{ 'dev.data': 'main\n', 'dev.data-wal': 'log\n' }]);
  });

  test('is not saved without its log', async () => {
    const { run, saved } = saving(`${setup}; ${large(2, 'dev.data-wal')}`, { maxFileMegabytes: 1 });
    expect((await run('rm dev.data')).decision).toBe('ask');
    expect(saved()[0]['dev.data']).toBe('size');
  });
});

describe("in the project's other worktrees", () => {
  const worktree = (at) => `git worktree add -q ${at}; echo mine >> ${at}/CLAUDE.md; echo draft > ${at}/notes.md`;

  test.each([
    ['../wt', `cd ../wt && ${script('rm notes.md')}`],
    ['../wt', `${script('rm ../wt/notes.md')} - ../wt/absent 2>/dev/null`],
    ['.claude/worktrees/wt', `cd .claude/worktrees/wt && ${script('rm notes.md')}`],
    ['../wt', script('rm ../wt/notes.md')],
    ['../wt', 'git worktree remove --force ../wt'],
    ['../wt', 'git -C ../wt clean -fd'],
  ])('in %s, `%s` is saved', async (at, command) => {
    const { run, saved } = saving(worktree(at));
    await run(command);
    expect(saved()).toMatchObject([{ [`${at}/notes.md`]: 'draft\n' }]);
  });

  test("what another agent does in its own worktree is no part of this one's call", async () => {
    const { box, run, saved } = saving(worktree('../wt'));
    const cwd = box.path('../wt');
    const theirs = { ...bash('some-tool'), cwd, session_id: 'other' };
    await sendInProcess(box, theirs, { only: ['undo'], env: { CLAUDE_PROJECT_DIR: cwd } });
    await run(script('rm ../wt/notes.md'));
    expect(saved()).toEqual([]);
  });

  test("the user's edits there during a call are not taken for the agent's", async () => {
    const { run, saved } = saving(worktree('../wt'));
    await run(script('cd ../wt; echo more | tee -a README.md notes.md new.md'));
    expect(saved().flatMap(Object.keys)).toEqual([]);
  });

  test('a hard reset is saved', async () => {
    const { run, saved } = saving(worktree('../wt'));
    await run('git -C ../wt reset -q --hard');
    expect(saved()).toEqual([{ '../wt/CLAUDE.md': '# Shop\nmine\n' }]);
  });
});

test('a linked data folder is not saved, which is said once', async () => {
  const { run } = saving(
    'ln -s ../other data; ln -s src source; mkdir -p ../deps/node_modules; ln -s ../deps/node_modules deps',
  );
  expect((await run('node -v')).toUser).toBe('Undo has no copy of data, because the link leads out of the project.');
  expect((await run('node -v')).toUser).toBeUndefined();
});
