import { createHash } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';
import { session, treeOf } from '../../../support/undo.ts';

const NOTES = 'mkdir notes; echo one > notes/a.md; echo two > notes/b.md';

async function afterTurn(commands, setup = NOTES) {
  const box = sandbox({ setup });
  const start = treeOf(box.project);
  const agent = session(box);
  const { toUser } = await agent.turn(...commands);
  return { box, start, agent, toUser };
}

test('undo goes back one call at a time, and redo forward', async () => {
  const { box, start } = await afterTurn(['rm notes/a.md', 'ls', 'mkdir -p new/deep && mv notes/b.md new/deep']);
  const end = treeOf(box.project);
  expect((await belay(box, 'undo')).stdout).toMatch(/moved +new\/deep\/b.md back to notes\/b.md\n/);
  expect(['notes/a.md', 'notes/b.md', 'new'].filter(box.exists)).toEqual(['notes/b.md']);
  await belay(box, 'undo');
  expect(treeOf(box.project)).toEqual(start);
  expect(await belay(box, 'undo')).toMatchObject({ code: 1, stdout: expect.stringContaining('nothing to undo') });
  await belay(box, 'undo --redo');
  await belay(box, 'undo --redo');
  expect(treeOf(box.project)).toEqual(end);
  expect((await belay(box, 'undo --redo')).code).toBe(1);
});

test('a path takes back only its own change, and a plain undo then the rest', async () => {
  const { box, start } = await afterTurn(['rm -r notes']);
  await belay(box, 'undo ../notes/a.md', { cwd: 'src' });
  expect(readdirSync(box.path('notes'))).toEqual(['a.md']);
  expect((await belay(box, 'undo --list notes/b.md')).stdout).toMatch(
    /rm -r notes +\(partly undone\)\n +removed +notes\/b.md\n$/,
  );
  await belay(box, 'undo');
  expect(treeOf(box.project)).toEqual(start);
});

test('--turn stops at the prompt, and keeps what the user did before it', async () => {
  const { box, agent } = await afterTurn(['rm notes/a.md']);
  box.write('notes/b.md', 'mine\n');
  const between = treeOf(box.project);
  await agent.turn('echo x > notes/b.md', 'rm src/draft.ts');
  expect((await belay(box, 'undo --turn')).stdout).toContain('Undid 2 calls');
  expect(treeOf(box.project)).toEqual(between);
});

test('a file that was edited since is left until the user names it, and redo gives the edit back', async () => {
  const { box } = await afterTurn(['sed -i s/o/0/ notes/a.md notes/b.md']);
  box.write('notes/a.md', 'mine\n');
  expect(await belay(box, 'undo')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/a.md: it was edited since/),
  });
  await belay(box, 'undo notes');
  expect([box.read('notes/a.md'), box.read('notes/b.md')]).toEqual(['mine\n', 'two\n']);
  await belay(box, 'undo notes/a.md');
  expect(box.read('notes/a.md')).toBe('one\n');
  await belay(box, 'undo --redo');
  expect(box.read('notes/a.md')).toBe('mine\n');
});

test("the user's edit between two undone calls is kept", async () => {
  const { box, agent } = await afterTurn(['echo x > notes/a.md']);
  box.write('notes/a.md', 'mine\n');
  await agent.turn('echo more >> notes/a.md');
  const [first] = (await belay(box, 'undo --list --json')).entries();
  expect((await belay(box, `undo --to ${first.id.slice(0, 6)}`)).code).toBe(1);
  expect(box.read('notes/a.md')).toBe('mine\nmore\n');
});

test('a file that the user has put back already does not hold up the next undo', async () => {
  const { box } = await afterTurn(['echo x > notes/a.md', 'echo y > notes/a.md']);
  box.write('notes/a.md', 'x\n');
  await belay(box, 'undo notes/a.md');
  await belay(box, 'undo notes/a.md');
  expect(box.read('notes/a.md')).toBe('one\n');
});

test('nothing is written or removed through a link that has replaced a folder', async () => {
  const { box } = await afterTurn(['rm notes/a.md; echo new > notes/notes.txt']);
  box.sh('echo new > ../other/notes.txt; rm -r notes; ln -s ../other notes');
  const other = treeOf(box.path('../other'));
  expect((await belay(box, 'undo')).stdout).toContain('blocks its path');
  await belay(box, 'undo notes/a.md notes/notes.txt');
  expect(treeOf(box.path('../other'))).toEqual(other);
});

test('a file that cannot be saved first is not removed', async () => {
  const { box } = await afterTurn(['head -c 3000 /dev/zero > big.bin']);
  box.settings({ undo: { maxFileMegabytes: 0.001 } });
  expect((await belay(box, 'undo big.bin')).stdout).toContain('cannot be saved first');
  expect(box.exists('big.bin')).toBe(true);
});

test('a damaged copy is never restored', async () => {
  const { box } = await afterTurn(['echo x > notes/a.md']);
  box.sh('for copy in ~/.claude/belay/undo/v1/objects/*; do echo bad > "$copy"; done');
  expect((await belay(box, 'undo')).stdout).toContain('its copy is gone');
  expect(box.read('notes/a.md')).toBe('x\n');
});

test('a copy that has left the store comes from git if git has it, and a dry run tells which', async () => {
  const { box, start } = await afterTurn(['rev list | xargs rm'], `${NOTES}; ls README.md notes/a.md | rev > list`);
  box.sh('rm ~/.claude/belay/undo/v1/objects/*');
  expect((await belay(box, 'undo --dry-run')).stdout).toMatch(/restore +README.md\n +leave +notes\/a.md: its copy/);
  await belay(box, 'undo');
  expect(treeOf(box.project)).toEqual({ ...start, 'notes/a.md': undefined });
});

test('after .git is destroyed, the repository comes back with the uncommitted files', async () => {
  const box = sandbox({ setup: NOTES });
  const state = () => [box.sh('git rev-parse HEAD; git status --short'), treeOf(box.project)];
  const start = state();
  await session(box).turn(`awk 'BEGIN { system("rm -rf .git src notes") }'`);
  await belay(box, 'undo');
  expect(state()).toEqual(start);
});

test('a redo leaves a file that was edited after the undo, until the user names it', async () => {
  const { box } = await afterTurn(['sed -i s/o/0/ notes/a.md notes/b.md']);
  await belay(box, 'undo');
  box.write('notes/a.md', 'mine\n');
  expect((await belay(box, 'undo --redo')).stdout).toContain('name it: belay undo --redo PATH');
  expect([box.read('notes/a.md'), box.read('notes/b.md')]).toEqual(['mine\n', 'tw0\n']);
  expect((await belay(box, 'undo --redo notes/a.md')).code).toBe(0);
  expect(box.read('notes/a.md')).toBe('0ne\n');
});

test('a redo of one path leaves the rest of its undo to be redone, and that path to be undone', async () => {
  const { box } = await afterTurn(['rm notes/*.md']);
  const after = async (args) => (await belay(box, args)) && ['notes/a.md', 'notes/b.md'].map(box.exists);
  await belay(box, 'undo');
  expect(await after('undo --redo notes/a.md')).toEqual([false, true]);
  expect(await after('undo --redo')).toEqual([false, false]);
  await belay(box, 'undo');
  await belay(box, 'undo --redo notes/a.md');
  expect(await after('undo')).toEqual([true, true]);
});

test('paths are shown from the current folder with odd names quoted, and one that no call changed is named', async () => {
  const setup = `${NOTES}; echo 1 > 'notes/é b'; echo 2 > "notes/$(printf 'x\\n\\033[2J\\342\\200\\256')"`;
  const { box, start, toUser } = await afterTurn(['rm notes/*'], setup);
  const { code, stdout } = await belay(box, 'undo ../notes app.ts', { cwd: 'src' });
  expect(treeOf(box.project)).toEqual(start);
  expect(stdout).toContain('restored  "../notes/x\\n\\u001b[2J\\u202e"\n  restored  ../notes/é b\n');
  expect(toUser).toContain('"notes/x\\n\\u001b[2J\\u202e"');
  expect([code, stdout]).toEqual([1, expect.stringContaining('nothing to undo for app.ts')]);
});

test('a deleted project is restored by its path, from the folder above', async () => {
  const box = sandbox({ setup: NOTES });
  const agent = session(box);
  await agent.turn('rm -r notes');
  rmSync(box.project, { recursive: true });
  await belay(box, ['undo', box.project], { cwd: '..' });
  expect(box.read('notes/a.md')).toBe('one\n');
});

test('undo stops at a call that was cut short, and its folder brings back what is gone', async () => {
  const { box, agent } = await afterTurn(['rm src/draft.ts']);
  await agent.prompt();
  await sendInProcess(box, { ...bash('./tidy'), session_id: 'session-1' }, { only: ['undo'] });
  box.sh('rm notes/a.md; echo mine > notes/b.md');
  await agent.prompt();
  expect((await belay(box, 'undo --list')).stdout).toMatch(/tidy +perhaps removed notes\/a.md/);
  expect((await belay(box, 'undo')).stdout).toContain('notes/a.md: the change may be your own');
  expect(box.exists('src/draft.ts')).toBe(false);
  await belay(box, 'undo notes');
  expect([box.read('notes/a.md'), box.read('notes/b.md')]).toEqual(['one\n', 'mine\n']);
});

test('an interrupted restore shows in doctor, and is finished before another begins', async () => {
  const { box } = await afterTurn(['rm src/draft.ts', 'rm notes/*.md']);
  const env = { FS_FAULT: 'full:3', NODE_OPTIONS: `--require "${join(ROOT, 'test/support/fs-fault.cjs')}"` };
  expect((await belay(box, 'undo', { env })).code).toBe(2);
  expect((await belay(box, 'doctor')).stdout).toContain('was interrupted');
  expect(await belay(box, 'undo src/draft.ts')).toMatchObject({ code: 1, stdout: expect.stringContaining('again') });
  expect(readdirSync(box.path('notes'))).toEqual(['a.md', 'b.md']);
  await belay(box, 'undo src/draft.ts');
  expect(box.exists('src/draft.ts')).toBe(true);
});

test('--dry-run shows a masked diff, names secret files only, and changes nothing', async () => {
  const key = `ghp_${createHash('sha256').update('undo').digest('base64').replace(/\W/g, '').slice(0, 36)}`;
  const { box } = await afterTurn(['rm notes/a.md; : > .env'], `${NOTES}; echo ${key} >> notes/a.md`);
  const now = treeOf(box.project);
  const { stdout } = await belay(box, 'undo --dry-run');
  expect(stdout).toMatch(/\.env\nA secret file is not shown.*\+one\n/s);
  expect(stdout).not.toMatch(new RegExp(`${key}|DB_PASSWORD`));
  expect(treeOf(box.project)).toEqual(now);
});

test('--dry-run shows a file that only git still holds', async () => {
  const { box } = await afterTurn([`node -e 'fs.rmSync(["READ", "ME.md"].join(process.env.NONE ?? ""))'`]);
  await belay(box, 'undo --list');
  box.sh(`rm '${box.state}'/undo/v1/objects/*`);
  const [firstLine] = box.sh('git show HEAD:README.md').split('\n');
  expect((await belay(box, 'undo --dry-run')).stdout).toContain(`\n+${firstLine}\n`);
});

test.each([
  [['--to', 'zz'], 'No call has the id'],
  [['--to', ''], 'empty'],
  [[''], 'empty'],
  [['--turn', '--redo'], 'cannot be used with'],
])('undo %j is refused', async (args, cause) => {
  const { box } = await afterTurn(['rm notes/a.md']);
  expect(await belay(box, ['undo', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(box.exists('notes/a.md')).toBe(false);
});

test("the summary names the user's uncommitted files that a turn lost, once", async () => {
  const { agent, toUser } = await afterTurn([
    'rm notes/a.md README.md',
    'git show HEAD:src/app.ts > src/app.ts',
    'echo more >> src/draft.ts; mv notes/b.md notes/c.md',
    'echo x > own.txt',
    'rm own.txt',
  ]);
  expect(toUser).toContain('this turn removed notes/a.md, and overwrote src/app.ts.\nTo get one back: /belay:undo');
  expect((await agent.turn('ls')).toUser).toBeUndefined();
});

test('the summary takes no committed file for uncommitted, however many there are or git converts them', async () => {
  const setup = `${NOTES}; mkdir many; for n in $(seq 400); do printf "$n\\r\\n" > many/$n.txt; done
    echo '*.txt text eol=crlf' > .gitattributes; git add many .gitattributes; git commit -qm many`;
  const { toUser } = await afterTurn(['rm many/*.txt notes/a.md'], setup);
  expect(toUser).toContain('this turn removed notes/a.md.');
});

test('the summary names a lost file that was once in a stash, and none that a stash or a commit still holds', async () => {
  const lost = async (...commands) => /this turn removed (.*)\./.exec((await afterTurn(commands)).toUser)?.[1];
  expect(await lost('git stash -u', 'git stash pop', 'rm notes/a.md')).toBe('notes/a.md');
  expect(await lost('git stash -u', 'echo x > new.txt', 'git stash -u')).toBeUndefined();
  expect(await lost('git add notes', 'git commit -m a', 'git rm -r notes', 'git commit -m b')).toBeUndefined();
  expect(await lost('git add notes', 'rm notes/a.md')).toBeUndefined();
});

test("the slash command takes back its own session's turn, though another session has worked since", async () => {
  const { box } = await afterTurn(['rm notes/a.md']);
  await session(box, 'session-2').turn('rm notes/b.md');
  const slash = (id) =>
    belay(box, 'undo --from-skill', { input: `${box.project}\n--turn\n`, env: { CLAUDE_CODE_SESSION_ID: id } });
  await slash('session-1');
  expect(readdirSync(box.path('notes'))).toEqual(['a.md']);
  await slash('after-clear');
  expect(readdirSync(box.path('notes'))).toEqual(['a.md', 'b.md']);
});

test('the list shows no text that a command wrote, and the diff no password of words from an env file', async () => {
  const setup = 'printf "DB_PASSWORD=purple-walrus-dances\\nCACHE_PASSWORD=local-dev-password\\n" >> .env';
  const { box } = await afterTurn(['echo purple-walrus-dances local-dev-password > copy.txt'], setup);
  expect((await belay(box, 'undo --list')).stdout).toContain('Bash echo [content] > copy.txt');
  expect((await belay(box, 'undo --dry-run')).stdout).toContain('-[belay-redacted:DB_PASSWORD] local-dev-password');
});

describe('a command in the background', () => {
  const running = { background_tasks: [{ type: 'shell', command: 'job' }] };
  const NAMED = 'rm notes/a.md; echo x > notes/b.md';

  async function started(command) {
    const box = sandbox({ setup: NOTES });
    const agent = session(box);
    await agent.prompt();
    await agent.start(command);
    return { box, agent, start: treeOf(box.project) };
  }

  test('is undone like any other if it ends within its turn', async () => {
    const { box, agent, start } = await started(NAMED);
    await agent.meanwhile(NAMED);
    expect((await agent.stop()).toUser).toContain('this turn removed notes/a.md, and overwrote notes/b.md');
    await belay(box, 'undo');
    expect(treeOf(box.project)).toEqual(start);
  });

  test.each([
    [NAMED, 'still runs'],
    [NAMED, 'has ended'],
    ['./unknown-program', 'still runs'],
    ['./unknown-program', 'has ended'],
  ])('%s, which outlasts its turn and %s, loses no file', async (command, state) => {
    const { box, agent, start } = await started(command);
    await agent.stop(running);
    await agent.meanwhile(NAMED);
    if (state === 'has ended') await agent.turn();
    await belay(box, 'undo --turn');
    expect(box.read('notes/b.md')).toBe('x\n');
    await belay(box, 'undo notes/a.md notes/b.md');
    expect(treeOf(box.project)).toEqual(start);
  });
});

test('doctor shows the store, what was left out, and a store that cannot be written', async () => {
  const box = sandbox({ setup: 'head -c 3000 /dev/zero > big.bin' });
  box.settings({ undo: { maxFileMegabytes: 0.001 } });
  await session(box).turn('rm -r src');
  const found = async () =>
    (await belay(box, 'doctor --json')).json().findings.filter(({ section }) => section === 'Undo');
  expect((await found()).map(({ text }) => text).join('\n')).toMatch(/has 1 step.*no copy of big.bin/s);
  rmSync(join(box.state, 'undo'), { recursive: true });
  box.write(join(box.state, 'undo'), '');
  expect(await found()).toMatchObject([{ level: 'problem' }]);
});

describe("the agent's own undo", () => {
  const judged = (box, command, id = 'session-1') =>
    sendInProcess(box, { ...bash(command), session_id: id }, { only: ['env-guard', 'bash-guard', 'secrets-scan'] });

  test.each([
    ['rm notes/a.md', 'belay undo', 'pass'],
    ['rm notes/a.md', 'cd notes && belay undo a.md 2>&1 | tail -5', 'pass'],
    ['rm notes/a.md', 'git status --short | head && belay undo', 'pass'],
    ['rm notes/a.md', 'belay undo --list; bash -c "belay undo"', 'pass'],
    ['rm notes/a.md', 'node tidy.js; belay undo', 'bash-guard/undo-work'],
    ['rm notes/a.md', 'cp x notes/a.md; belay undo', 'bash-guard/undo-work'],
    ['rm notes/a.md', 'belay undo --to zz', 'pass'],
    ['echo 1 > package-lock.json', 'belay undo', 'pass'],
    ['rm notes/a.md', 'belay undo; belay undo', 'bash-guard/undo-work'],
    ['rm notes/a.md', 'while true; do belay undo; done', 'bash-guard/undo-work'],
    ['rm notes/a.md', 'for n in $(seq $N); do belay undo; done', 'bash-guard/undo-work'],
    ['rm notes/a.md', 'belay undo $(cat /dev/urandom)', 'bash-guard/undo-work'],
    ['echo A=1 > .env', 'belay undo', 'env-guard/change-secret'],
    ['echo A=1 > .env', `node ${ROOT}/dist/cli.cjs undo --turn`, 'env-guard/change-secret'],
    ['echo A=1 > .env', 'npx belay-hooks undo', 'deny'],
    ['echo A=1 > .env', 'belay undo --dry-run', 'pass'],
    ['rm .claude/hooks/disabled', 'belay undo', 'env-guard/own-switches'],
  ])('after %s, %s: %s', async (done, command, expected) => {
    const { box } = await afterTurn([done], `${NOTES}; mkdir .claude/hooks; echo notify > .claude/hooks/disabled`);
    const { decision, toAgent } = await judged(box, command);
    expect(`${decision} ${toAgent}`).toContain(expected);
  });

  test("never overrides a later edit, and asks for another session's call or a redo", async () => {
    const { box } = await afterTurn(['echo x > notes/a.md']);
    expect((await judged(box, 'belay undo', 'session-2')).decision).toBe('ask');
    box.write('notes/a.md', 'mine\n');
    expect((await judged(box, 'belay undo notes/a.md')).decision).toBe('deny');
    await belay(box, 'undo notes/a.md');
    expect((await judged(box, 'belay undo --redo')).decision).toBe('ask');
  });
});

test.each([
  'rm -rf data',
  'mv data moved',
  'rm -rf ../other/data',
  'rm -r data/empty',
  'rm -rf data dist; python3 -c pass',
])('empty folders and the modes of folders come back after %s, and go again with a redo', async (command) => {
  const make =
    'mkdir -p data/empty/deeper data/private; echo a > data/private/a; chmod 700 data/private; chmod 2750 data data/empty';
  const box = sandbox({ setup: `${make}; (cd ../other; ${make})` });
  const folders = () =>
    box.sh("find . ../other -name .git -prune -o -name dist -prune -o -type d -printf '%p %m\\n' | sort");
  const before = folders();
  await session(box).turn(command);
  const after = folders();
  expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
  expect(folders()).toBe(before);
  await belay(box, 'undo --redo');
  expect(folders()).toBe(after);
});
