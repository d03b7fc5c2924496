import { chmodSync, existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { writeScopeOf } from '../../../src/analysis/write-scope.ts';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { listSteps } from '../../../src/workspace/history/history.ts';
import { cleanUp } from '../../../src/workspace/store/cleanup.ts';
import { isTooWide, Store } from '../../../src/workspace/store/store.ts';
import { bash, batch, before, effectsOfTool, prompt, sendInProcess, stop } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const SETTINGS = { maxFileMegabytes: 200, maxStoreMegabytes: 2000, keepDays: 14 };
/** Longer than a tick of the clock that gives files their times. */
const pause = () => sleep(30);

function session(setup = '', { folder = '', settings = {}, only = ['undo'], env = {} } = {}) {
  const box = sandbox({ setup });
  const project = box.path(folder);
  box.settings({ undo: settings });
  const send = (event) =>
    sendInProcess(box, { cwd: project, ...event }, { only, env: { CLAUDE_PROJECT_DIR: project, ...env } });
  const end = (event) => send({ ...event, hook_event_name: 'PostToolUse', tool_response: {} });
  const store = () => Store.around(placeOf(project, box.env), { ...SETTINGS, ...settings });
  const textOf = (version) => {
    if (version.kind === 'file') return store().read(version)?.toString();
    return version.kind === 'link' ? `-> ${version.target}` : version.kind;
  };
  const byName = (changes = []) =>
    Object.fromEntries(changes.map((change) => [relative(project, change.path), textOf(change.before)]));
  async function call(event, act) {
    const reply = await send(event);
    act();
    await end(event);
    return reply;
  }
  return {
    box,
    send,
    end,
    store,
    byName,
    steps: () => listSteps(store()),
    /** For each step, what its files held before. */
    saved: () => listSteps(store()).map(({ changes }) => byName(changes)),
    run: (command) => call(bash(command), () => box.sh(command, project)),
    /** A program of which the analyser knows nothing does what `script` does. */
    program: (script) => call(bash('some-tool'), () => box.sh(script, project)),
    write: (file, content) =>
      call(before('Write', { file_path: join(project, file), content }), () => box.write(join(project, file), content)),
  };
}

describe('which files a call may change', () => {
  const reaches = {
    none: [
      'ls -la | head',
      'git status && git -C src diff',
      'grep -rn x . 2>/dev/null',
      "sed -n '1,5p' a",
      'find . -name x',
    ],
    named: ['rm src/*.ts', 'git show HEAD:f > f', 'mv a b', "sed -i 's/new one/two/g' a", 'cd src && echo x >> y'],
    anywhere: [
      ...['some-tool', 'npm test', 'python3 x.py', 'git stash', 'git diff --output=x', 'find . -delete', 'uniq a b'],
      ...['rm "$FILE"', "sed 's/a/b/w out' a", 'sed -i.old s/a/b/ a', 'cd "$X" && rm a', 'timeout 5 some-tool'],
      ...['echo x > "$FILE"', 'cd "$X"; echo x > a', 'cat a > $(which x)', 'script/test', 'source x.sh', 'eval "$X"'],
    ],
  };
  test.each(Object.entries(reaches))('%s', (reach, commands) => {
    const box = sandbox();
    const place = placeOf(box.project, box.env);
    for (const command of commands)
      expect(writeScopeOf(effectsOfTool('Bash', { command }, place)), command).toBe(reach);
  });

  test.each([
    ['true', 'none'],
    ['mkdir -p .git/hooks && echo make >.git/hooks/pre-push && chmod +x .git/hooks/pre-push', 'anywhere'],
  ])('a push, after `%s`: %s', (setup, reach) => {
    const box = sandbox({ setup });
    expect(writeScopeOf(effectsOfTool('Bash', { command: 'git push' }, placeOf(box.project, box.env)))).toBe(reach);
  });

  test.each([
    ['PowerShell', { command: 'Get-Content a' }, 'none'],
    ['PowerShell', { command: '[IO.File]::Delete($env:X)' }, 'anywhere'],
    ['PowerShell', { command: '(Get-Item a).MoveTo("b")' }, 'anywhere'],
    ['PowerShell', { command: 'Write-Output x > $env:X' }, 'anywhere'],
    ['mcp__ide__executeCode', { code: 'tidy()' }, 'anywhere'],
    ['mcp__ide__getDiagnostics', {}, 'none'],
  ])('%s %j: %s', (tool, input, reach) => {
    const box = sandbox();
    expect(writeScopeOf(effectsOfTool(tool, input, placeOf(box.project, box.env)))).toBe(reach);
  });
});

describe('what is saved', () => {
  test('nothing for a call that only reads', async () => {
    const { box, run } = session();
    await run('cat README.md; git log -1');
    expect(existsSync(join(box.state, 'undo'))).toBe(false);
  });

  test('named files, outside the project and behind links too', async () => {
    const { run, write, saved } = session('ln -s src/draft.ts link');
    await run('echo new > link; rm ../other/notes.txt');
    await write('src/new.ts', 'one');
    await run('mv ../../Documents ../../Papers');
    expect(saved()).toEqual([
      { 'src/draft.ts': '// not yet added\n', '../other/notes.txt': '# placeholder\n' },
      { 'src/new.ts': 'absent' },
      { '../../Documents/taxes.txt': '# placeholder\n', '../../Papers/taxes.txt': 'absent' },
    ]);
  });

  test('changed, untracked, ignored and clean files, but no dependencies or output', async () => {
    const { program, saved } = session('echo db/ >> .gitignore; mkdir db; echo rows > db/dev.sqlite3');
    await program('rm -r db dist node_modules src/draft.ts settings-link; echo x > CLAUDE.md; echo x > new.txt');
    expect(saved()).toEqual([
      {
        'db/dev.sqlite3': 'rows\n',
        'src/draft.ts': '// not yet added\n',
        'settings-link': '-> .env',
        'CLAUDE.md': '# Shop\n',
        'new.txt': 'absent',
        dist: 'unsaved',
        node_modules: 'unsaved',
      },
    ]);
  });

  test('a clean file outlasts a commit, and then the repository', async () => {
    const { box, program, send, saved } = session();
    await program('echo x > CLAUDE.md; git commit -q --amend CLAUDE.md -m x');
    await send(stop());
    rmSync(box.path('.git'), { recursive: true });
    expect(saved()).toEqual([{ 'CLAUDE.md': '# Shop\n' }]);
  });

  test('when .git is destroyed, the clean files too', async () => {
    const { program, saved, steps } = session();
    await program('rm -rf .git src');
    expect(saved()[0]).toMatchObject({ 'src/env.ts': 'export {};\n', 'src/draft.ts': '// not yet added\n' });
    expect(steps()[0].missing).toBeUndefined();
  });

  test('files that stop being ignored are not taken for new', async () => {
    const { program, saved } = session();
    await program('rm .gitignore');
    expect(Object.keys(saved()[0])).toEqual(['.gitignore']);
  });

  test('clean files that git keeps in another form, and no filter runs', async () => {
    const { box, program, steps, saved } = session(`
      git config filter.rot.clean 'touch ~/ran; tr a-z n-za-m'; git config filter.rot.smudge 'touch ~/ran; tr a-z n-za-m'
      printf '*.txt text\\n*.rot filter=rot\\n' > .gitattributes
      printf 'a\\r\\n' > dos.txt; echo plain > a.rot; echo key > private; chmod 600 private; echo old > assumed
      touch -d yesterday dos.txt a.rot; git add -A 2>/dev/null; git commit -qm More
      git update-index --assume-unchanged assumed; echo mine > assumed; rm ~/ran`);
    const listGit = () => box.sh('find .git -type f -printf "%p %T@ %m\\n"');
    const untouched = listGit();
    await program('rm dos.txt a.rot private assumed');
    expect(saved()).toEqual([{ 'dos.txt': 'a\r\n', 'a.rot': 'plain\n', private: 'key\n', assumed: 'mine\n' }]);
    expect(steps()[0].changes.find(({ path }) => path.endsWith('private')).before.mode).toBe(0o600);
    expect(box.exists('../../ran')).toBe(false);
    expect(listGit()).toBe(untouched);
  });

  test('files in Git LFS, whose filter does not run', async () => {
    const { box, program, saved } = session(`
      git lfs install --local; git lfs track '*.psd'; echo layers > logo.psd
      touch -d yesterday logo.psd; git add -A; git commit -qm More`);
    expect(box.sh('git show HEAD:logo.psd')).toMatch(/^version /);
    box.sh('rm -r .git/lfs; touch logo.psd');
    await program('rm logo.psd');
    expect(saved()).toEqual([{ 'logo.psd': 'layers\n' }]);
    expect(box.exists('.git/lfs')).toBe(false);
  });

  test("none of the repository's hooks runs, nor its file monitor, and the project stays untouched", async () => {
    const { box, send, program } = session(`
      printf '#!/bin/sh\\ntouch ~/ran\\n' > ~/spy; chmod +x ~/spy; touch -d yesterday README.md
      for hook in post-index-change reference-transaction pre-auto-gc; do cp ~/spy .git/hooks/$hook; done
      git config core.fsmonitor ~/spy; git config core.untrackedCache true`);
    // A link to an object changes nothing of it but its change time.
    const list = () => box.sh('find . -path "./.git/objects/*" -printf "%p %T@ %m\\n" -o -printf "%p %C@\\n"');
    const untouched = list();
    await send(prompt('Go.'));
    await program('true');
    await send(stop());
    expect([box.exists('../../ran'), list()]).toEqual([false, untouched]);
    box.sh('git status');
    expect(box.exists('../../ran')).toBe(true);
  });

  test('permissions that git does not see, whether the user or the agent has set them', async () => {
    const { box, send, run, program, steps } = session();
    await send(prompt('Go.'));
    box.sh('chmod 600 CLAUDE.md');
    await send(prompt('Go on.'));
    await run('chmod -R o-r docs');
    await program('rm CLAUDE.md docs/env.md');
    const modes = steps().map(({ changes }) => changes.map(({ before }) => before.mode).sort());
    expect(modes).toEqual([[0o644], [0o600, 0o640]]);
  });

  test('no cache outside the project, nor a whole temp folder', async () => {
    const { box, send, store } = session('mkdir -p ~/.cache/pip ~/temp; echo a > ~/.cache/pip/a; echo b > ~/temp/b');
    box.env.TMPDIR = join(box.home, 'temp');
    await send(bash('rm -r ~/.cache/pip ~/temp'));
    expect([existsSync(store().folder), existsSync(store().objects.folder)]).toEqual([true, false]);
  });

  test('a database among build output', async () => {
    const { program, saved } = session(
      'echo reports >> .gitignore; mkdir reports; echo 1 | tee {build,reports}/app.db',
    );
    await program('rm -r build reports');
    expect(saved()).toEqual([{ build: 'unsaved', 'build/app.db': '1\n', 'reports/app.db': '1\n' }]);
  });

  test('without git, a folder that is named as output is', async () => {
    const { program, saved } = session(
      'cd ../other; mkdir -p dist {src,web}/build; echo 1 | tee {dist,src/build,web/build}/a.js web/package.json',
      { folder: '../other' },
    );
    await program('rm -r dist src/build web/build');
    expect(saved()).toEqual([{ 'dist/a.js': '1\n', 'src/build/a.js': '1\n', 'web/build/a.js': '1\n' }]);
  });

  test.each([
    ['a folder becomes a link', 'rm -r docs; ln -s src docs', { 'docs/env.md': '# Shop\n', docs: 'absent' }],
    [
      'a file becomes a folder',
      'rm CLAUDE.md; mkdir CLAUDE.md; touch CLAUDE.md/a',
      { 'CLAUDE.md': '# Shop\n', 'CLAUDE.md/a': 'absent' },
    ],
    ['the index is ruined', 'rm CLAUDE.md; echo x > .git/index', { 'CLAUDE.md': '# Shop\n' }],
  ])('when %s', async (_, script, files) => {
    const { program, saved } = session();
    await program(script);
    expect(saved()).toEqual([files]);
  });

  test('no virtualenv, even one that is not ignored', async () => {
    const { program, saved } = session('mkdir env; echo home > env/pyvenv.cfg; echo x > env/six.py');
    await program('rm -r env src/draft.ts');
    expect(saved()).toEqual([{ env: 'unsaved', 'src/draft.ts': '// not yet added\n' }]);
  });

  test('a file with other line ends that is committed between two snapshots', async () => {
    const { box, program, send, saved } = session("echo '* text' > .gitattributes");
    await send(prompt('Go.'));
    box.sh("printf 'a\\r\\n' > dos.txt; git add dos.txt 2>/dev/null; git commit -qm More");
    await program('rm dos.txt');
    expect(saved()).toEqual([{ 'dos.txt': 'a\r\n' }]);
  });

  const FILES = 'echo one > kept; git add kept; git commit -qm One; echo two > draft';
  const SUBMODULE = `git init -q ../lib; (cd ../lib; ${FILES}); git -c protocol.file.allow=always submodule -q add ~/code/lib sub`;
  test.each([
    ['a worktree', `git worktree add -q ../tree; cd ../tree; ${FILES}`, '../tree', ''],
    ['a submodule', `${SUBMODULE}; echo two > sub/draft`, '', 'sub/'],
    ['a sparse checkout', `${FILES}; git sparse-checkout set src`, '', ''],
    ['a nested repository', `git init -q sub; cd sub; ${FILES}`, '', 'sub/'],
    [
      'a repository with no commit or identity',
      'rm ~/.gitconfig; cd ../other; git init -q; echo one > kept; git add kept; echo two > draft',
      '../other',
      '',
    ],
    ['a folder with no git', 'cd ../other; mkdir lib; echo one > lib/kept; echo two > lib/draft', '../other', 'lib/'],
  ])('in %s', async (_, setup, folder, at) => {
    const { program, saved } = session(setup, { folder });
    await program(`rm ${at}kept; echo x > ${at}draft; echo x > ${at}é`);
    expect(saved()).toEqual([{ [`${at}kept`]: 'one\n', [`${at}draft`]: 'two\n', [`${at}é`]: 'absent' }]);
  });

  test('a submodule that is removed whole', async () => {
    const { run, saved } = session(SUBMODULE);
    await run('rm -rf sub');
    expect(saved()).toEqual([{ 'sub/kept': 'one\n' }]);
  });

  test('only named files in the home folder, which is said once', async () => {
    const { run, program, saved } = session('', { folder: '../..' });
    expect((await program('rm .bashrc')).toUser).toMatch(/only the files that a call names/);
    expect((await program('true')).toUser).toBeUndefined();
    await run('rm Documents/taxes.txt');
    expect(saved()).toEqual([{ 'Documents/taxes.txt': '# placeholder\n' }]);
  });

  test("a disk's root is never walked", () => {
    const { place } = session().store();
    const wide = ['/', '/mnt/c', '/Volumes/Data', '/run/media/ann/stick'];
    expect([...wide, '/mnt/c/shop', '/workspace'].filter((folder) => isTooWide(folder, place))).toEqual(wide);
  });

  test('only named files and folders where git is too slow, which is said once', async () => {
    const { box, run, program, saved } = session();
    box.write('../../slow/git', '#!/bin/sh\nexec sleep 20\n', { mode: 0o755 });
    box.env.PATH = `${box.home}/slow:${box.env.PATH}`;
    expect((await program('true')).toUser).toMatch(/only the files that a call names, because git \w+ took over 5 s/);
    expect((await run('rm -r docs')).toUser).toBeUndefined();
    expect(saved()).toEqual([{ 'docs/env.md': '# Shop\n' }]);
  });

  test('no ignored folder of very many files, which is said, and the rest as usual', async () => {
    const { program, saved } = session('echo data >> .gitignore; mkdir data; cd data; seq 5001 | xargs touch');
    expect((await program('rm src/draft.ts data/1')).toUser).toMatch(/no copy of data, because there are too many/);
    expect(saved()).toEqual([{ data: 'unsaved', 'src/draft.ts': '// not yet added\n' }]);
  });
});

describe('whose change it is', () => {
  test('steps follow on from each other', async () => {
    const { program, write, saved, steps } = session();
    await program('echo 1 > CLAUDE.md');
    await pause();
    await write('CLAUDE.md', '2');
    await write('other.md', '2');
    await program('echo 3 > CLAUDE.md');
    expect(saved()).toEqual([
      { 'CLAUDE.md': '# Shop\n' },
      { 'CLAUDE.md': '1\n' },
      { 'other.md': 'absent' },
      { 'CLAUDE.md': '2' },
    ]);
    expect(steps()[0].changes[0].after).toEqual(steps()[1].changes[0].before);
  });

  test.each([
    ['ended', [stop()], {}],
    ['was interrupted', [], { 'CLAUDE.md': '# Shop\n', 'docs/env.md': '# Shop\n' }],
  ])("the user's edits after a turn that %s are not the agent's", async (_, events, uncertain) => {
    const { box, program, send, saved, steps, byName } = session();
    await program('echo agent > new.txt');
    for (const event of events) await send(event);
    await pause();
    box.sh('echo user > CLAUDE.md; rm docs/env.md');
    await send(prompt('Go on.'));
    await program('echo again > new.txt');
    expect(saved()).toEqual([{ 'new.txt': 'absent' }, { 'new.txt': 'agent\n' }]);
    expect(byName(steps()[0].uncertain)).toEqual(uncertain);
    expect(steps()[0].turn).not.toBe(steps()[1].turn);
  });

  test('a call that the user refused changed nothing', async () => {
    const { box, send, saved } = session();
    await send(bash('rm src/draft.ts; some-tool'));
    box.sh('echo user > src/draft.ts');
    await send(prompt('No.'));
    expect(saved().flatMap(Object.keys)).toEqual([]);
  });

  test('a call that is still running is listed, and its later changes are kept too', async () => {
    const { box, send, end, saved } = session();
    const call = bash('some-tool');
    await send(call);
    box.sh('echo 1 > one');
    expect(saved()).toEqual([{ one: 'absent' }]);
    box.sh('echo 2 > two');
    await end(call);
    expect(saved()).toEqual([{ one: 'absent', two: 'absent' }]);
  });

  test('calls of two sessions that overlap record each change once', async () => {
    const { box, send, end, saved } = session();
    const [first, second] = [bash('some-tool'), { ...bash('other-tool'), session_id: 'session-2' }];
    await send(first);
    box.sh('echo 1 > one');
    await send(second);
    box.sh('echo 2 > two');
    await end(second);
    await pause();
    box.sh('echo 3 > three');
    await end(first);
    expect(saved()).toEqual([{ one: 'absent', three: 'absent' }, { two: 'absent' }]);
  });

  test("a formatter's change counts with the step that wrote the file", async () => {
    const { box, write, program, send, steps, store } = session('', { only: ['undo', 'format'] });
    box.settings({ format: { commands: [{ glob: '*.up', command: 'tr a-z A-Z', stdin: true }] } });
    await write('a.up', 'words\n');
    await program('true');
    await send(batch());
    await send(stop());
    expect(box.read('a.up')).toBe('WORDS\n');
    expect(steps().map(({ changes }) => changes[0].after)).toEqual([store().inspect(box.path('a.up'))]);
  });
});

describe('a file that is too large to save', () => {
  const commands = {
    ask: [
      'rm big.db',
      'echo x > big.db',
      'mv README.md big.db',
      'truncate -s 0 big.db',
      'curl -o big.db localhost',
      "sed -i 's/a/b/' big.db",
    ],
    pass: [
      ...['touch big.db', 'echo x | tee -a big.db', 'chmod 600 big.db'],
      ...[
        "sqlite3 big.db 'insert into t values (1)'",
        `python3 -c "open('big.db', 'a').write('x')"`,
        'mv big.db b',
        'rm clean.db',
      ],
    ],
  };
  test.each(Object.entries(commands))('%s', async (decision, list) => {
    const setup = 'truncate -s 2M big.db clean.db; git add clean.db; git commit -qm More';
    const { send } = session(setup, { settings: { maxFileMegabytes: 1 } });
    for (const command of list) expect.soft((await send(bash(command))).decision, command).toBe(decision);
  });
});

describe('the store', () => {
  const copies = ({ objects }) => readdirSync(objects.folder).map((name) => join(objects.folder, name));
  const age = (box, days) => box.sh(`find ${box.state}/undo -exec touch -d '${days} days ago' {} +`, box.home);

  test('is private, and holds equal content once', async () => {
    const { run, store } = session('echo same > a; echo same > b');
    await run('rm a b');
    expect(copies(store()).map((file) => statSync(file).mode & 0o777)).toEqual([0o600]);
    expect(statSync(store().folder).mode & 0o777).toBe(0o700);
  });

  test('names a file that is too large once', async () => {
    const { program } = session('head -c 3000000 /dev/zero > big.db', { settings: { maxFileMegabytes: 1 } });
    expect((await program('true')).toUser).toMatch(/no copy of big\.db, because the limit for one file is 1 MB/);
    expect((await program('true')).toUser).toBeUndefined();
  });

  test('stays under its cap, and intermediate versions go first', async () => {
    const { run, store, saved } = session('', { settings: { maxStoreMegabytes: 1 } });
    await run('rm src/draft.ts');
    for (let round = 0; round < 10; round++) await run(`yes ${round} | head -c 200000 > data`);
    expect(copies(store()).reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(2 ** 20);
    expect(saved()[0]).toEqual({ 'src/draft.ts': '// not yet added\n' });
    expect([2, 3].map((step) => saved()[step].data?.slice(0, 2))).toEqual(['0\n', undefined]);
    expect(saved()[10].data?.slice(0, 2)).toBe('8\n');
  });

  test('reads no more of what a call has made than it would copy', async () => {
    const { run, steps } = session('mkdir data; for n in 1 2 3; do head -c 100000 /dev/zero > data/$n; done', {
      settings: { maxStoreMegabytes: 1 },
    });
    await run('cp -r data ../copy');
    expect(steps()[0].changes.map(({ after }) => after.kind)).toEqual(['file', 'file', 'unsaved']);
  });

  test('drops what a killed process left, and steps past the age limit', async () => {
    const { box, run, store, saved } = session();
    await run('rm src/draft.ts');
    utimesSync(box.write(join(store().objects.folder, 'x.draft'), 'half'), 0, 0);
    age(box, 13);
    cleanUp(store());
    expect(copies(store())).toHaveLength(1);
    expect(saved()).toEqual([{ 'src/draft.ts': '// not yet added\n' }]);
    age(box, 15);
    cleanUp(store());
    expect([copies(store()), saved()]).toEqual([[], []]);
  });

  test("keeps a deleted project's files for three days", async () => {
    const { box, run, store } = session();
    await run('rm src/draft.ts');
    const kept = store();
    rmSync(box.project, { recursive: true });
    age(box, 2);
    cleanUp(kept);
    expect(copies(kept)).toHaveLength(1);
    age(box, 4);
    cleanUp(kept);
    expect([copies(kept), existsSync(kept.folder)]).toEqual([[], false]);
  });

  test('when broken, stops nothing and says so once', async () => {
    const { box, write } = session();
    chmodSync(box.write(join(box.state, 'undo'), 'in the way'), 0o600);
    expect(await write('README.md', 'x')).toMatchObject({
      decision: 'pass',
      toUser: expect.stringMatching(/cannot save/),
    });
    expect(await write('CLAUDE.md', 'x')).toMatchObject({ decision: 'pass', toUser: undefined });
  });
});
