import { chmodSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { after, bash, batch, save, send, sendInProcess, stop } from '../../../support/events.ts';
import { formattingSandbox, install, lacks, realProgram } from '../../../support/formatters.ts';
import { isRunning, PATIENTLY } from '../../../support/processes.ts';
import { sandbox } from '../../../support/sandbox.ts';

const alone = { script: 'format' };
const MESSY = 'let  a=1';
const TIDY = 'let a = 1;\n';
const withPrettier = (files) => formattingSandbox({ '.prettierrc': '{}', ...files });
const leftovers = (box) => readdirSync(box.project).filter((name) => name.startsWith('.belay'));

/** A project whose Prettier is a shell script, for what the real one cannot be made to do. */
function withScript(script, settings = {}) {
  const box = withPrettier();
  install(box, 'node_modules/.bin/prettier', script);
  box.settings({ format: settings });
  return box;
}

describe('when', () => {
  test('a large batch ends at the time limit, and the user is told once what is left', async () => {
    const box = withScript('sleep 1; tr a-z A-Z', { timeoutSeconds: 4, restyle: true });
    const files = Array.from({ length: 30 }, (_, n) => `f${n + 10}.ts`);
    for (const file of files)
      await sendInProcess(box, after('Write', { file_path: box.write(file, 'text'), content: 'text' }));
    expect((await send(box, batch(), alone)).toUser).toMatch(/stopped formatting after 4 s .* f30\.ts/);
    expect((await send(box, stop(), alone)).toUser).toBeUndefined();
    expect(files.map((file) => box.read(file))).toEqual(files.map((_, n) => (n < 20 ? 'TEXT' : 'text')));
  });

  test('after the batch and not before; an edit inside the window waits for Stop, which goes on quietly', async () => {
    const box = withPrettier();
    await send(box, after('Write', { file_path: box.write('a.ts', MESSY), content: MESSY }), alone);
    expect(box.read('a.ts')).toBe(MESSY);
    await send(box, batch(), alone);
    expect(box.read('a.ts')).toBe(TIDY);
    await save(box, 'a.ts', 'let  b=2', alone);
    expect(box.read('a.ts')).toBe('let  b=2');
    expect((await send(box, stop(), alone)).stdout).toBe('');
    expect(box.read('a.ts')).toBe('let b = 2;\n');
  });

  test('before a commit, staging nothing', async () => {
    const box = withPrettier();
    await send(box, after('Write', { file_path: box.write('a.ts', MESSY), content: MESSY }), alone);
    await send(box, bash('git add a.ts && git commit -m Add'), alone);
    expect(box.read('a.ts')).toBe(TIDY);
    expect(box.sh('git diff --cached --name-only')).toBe('');
  });

  test('after a command that writes and commits, which the agent is told', async () => {
    const box = withPrettier();
    const command = `echo '${MESSY}' > a.ts && git add a.ts && git commit -qm Add`;
    const event = bash(command);
    await send(box, event, alone);
    box.sh(command);
    await send(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {} }, alone);
    expect((await send(box, batch(), alone)).toAgent).toContain('The formatting is not committed yet');
  });

  test('in an added folder too, by its own config', async () => {
    const box = withPrettier({ '../lib/.prettierrc': '{"semi":false}', '../other/.prettierrc': '{}' });
    const env = { CLAUDE_PID: '7', BELAY_ADDED_FOLDERS: '7:["../lib"]' };
    for (const file of ['../lib/src/a.ts', '../other/a.ts']) await save(box, file, MESSY, { ...alone, env });
    expect(['../lib/src/a.ts', '../other/a.ts'].map((file) => box.read(file))).toEqual(['let a = 1\n', MESSY]);
  });

  test('not until Stop, where a plugin drops unused imports', async () => {
    const box = withPrettier({ 'package.json': '{"devDependencies":{"prettier-plugin-organize-imports":"4"}}' });
    await save(box, 'a.ts', MESSY, alone);
    expect(box.read('a.ts')).toBe(MESSY);
    await send(box, stop(), alone);
    expect(box.read('a.ts')).toBe(TIDY);
  });
});

describe('where', () => {
  test("in a package of a monorepo, with the package's style and the root's ignore file", async () => {
    const box = withPrettier({ '.prettierignore': 'web/made.ts', 'web/.prettierrc': 'semi: false' });
    await save(box, 'web/made.ts', MESSY, alone);
    await save(box, 'web/a.ts', MESSY, alone);
    expect(['web/made.ts', 'web/a.ts'].map(box.read)).toEqual([MESSY, 'let a = 1\n']);
  });

  test.each(['../shop-fix', 'build/fix'])("in the worktree %s, with the main tree's program", async (tree) => {
    const box = sandbox({ setup: `git worktree add -q ${tree} && echo {} > ${tree}/.prettierrc` });
    install(box, 'node_modules/.bin/prettier', `exec ${realProgram('prettier')} "$@"`);
    await save(box, `${tree}/a.ts`, MESSY, alone);
    expect(box.read(`${tree}/a.ts`)).toBe(TIDY);
  });

  test.skipIf(lacks('ruff'))('with the program of a virtualenv that is not active', async () => {
    const box = sandbox({ setup: `mkdir -p api/.venv/bin && ln -s ${realProgram('ruff')} api/.venv/bin/ruff` });
    box.write('api/ruff.toml', '');
    await save(box, 'api/a.py', 'a=1', alone);
    expect(box.read('api/a.py')).toBe('a = 1\n');
  });

  test('without a repository, in a project that is reached through a link', async () => {
    const box = withPrettier();
    box.sh('rm -rf .git && ln -s shop ../link');
    await save(box, '../link/a.ts', MESSY, { ...alone, env: { CLAUDE_PROJECT_DIR: box.path('../link') } });
    expect(box.read('a.ts')).toBe(TIDY);
  });

  test.each([
    ['outside the project', '../other/a.ts', MESSY],
    ['behind a link that leaves the project', 'away/a.ts', MESSY],
    ['that git ignores', 'dist/a.ts', MESSY],
    ['that git ignores, whatever its name', 'dist/[id] é/:a*.ts', MESSY],
    ['that the settings exclude', 'made/a.ts', MESSY],
    ['with a merge conflict', 'a.md', '<<<<<<< HEAD\r\n*  a\r\n=======\r\n*  b\r\n>>>>>>> main\r\n'],
  ])('never a file %s', async (_, file, content) => {
    const box = withPrettier({ '../other/.prettierrc': '{}' });
    box.settings({ format: { exclude: ['made'] } });
    symlinkSync('../other', box.path('away'));
    expect((await save(box, file, content, alone)).stdout).toBe('');
    expect(box.read(file)).toBe(content);
  });
});

describe('the file', () => {
  test('keeps its mode and its links', async () => {
    const box = withPrettier({ 'a.ts': '', 'b.ts': '' });
    chmodSync(box.path('a.ts'), 0o750);
    symlinkSync('a.ts', box.path('soft.ts'));
    linkSync(box.path('b.ts'), box.path('hard.ts'));
    await save(box, 'soft.ts', MESSY, alone);
    await save(box, 'hard.ts', MESSY, alone);
    expect(['a.ts', 'b.ts'].map(box.read)).toEqual([TIDY, TIDY]);
    expect(statSync(box.path('a.ts')).mode & 0o777).toBe(0o750);
    expect(lstatSync(box.path('soft.ts')).isSymbolicLink()).toBe(true);
    expect(leftovers(box)).toEqual([]);
  });

  test.each(['latin1', 'utf16le'])('is left alone in %s, and the agent is told why', async (encoding) => {
    const box = withPrettier();
    const bytes = Buffer.from('let  a="é"', encoding);
    await send(box, after('Write', { file_path: box.write('a.ts', bytes), content: '' }), alone);
    expect((await send(box, batch(), alone)).toAgent).toContain('not UTF-8');
    expect(statSync(box.path('a.ts')).size).toBe(bytes.length);
  });

  test('keeps an edit that is made while the formatter runs, and is formatted with it', async () => {
    const box = withScript('[ -e edited ] || { touch edited; echo newer > a.ts; }; tr a-z A-Z');
    await save(box, 'a.ts', 'older\n', alone);
    expect(box.read('a.ts')).toBe('NEWER\n');
  });

  test.each([
    ['hangs', 'printf half; sleep 100', 'timed out after 1 s', { timeoutSeconds: 1 }],
    ['dies', 'printf half; kill -s KILL $$', 'crashed (SIGKILL)'],
    ['garbles it', "tr -c '\\0-\\177' '?'", 'would have garbled non-ASCII characters'],
  ])('is intact when the formatter %s', async (_, script, note, settings) => {
    const box = withScript(script, settings);
    expect((await save(box, 'a.ts', 'whole ✔', alone)).toAgent).toBe(`a.ts was not formatted: prettier ${note}.`);
    expect(box.read('a.ts')).toBe('whole ✔');
  });

  test('is intact when Belay is killed, whose formatter ends with it, and is formatted at Stop', async () => {
    const box = withScript('[ -e pid ] || { echo $$ > pid; sleep 0.5; kill -s KILL $PPID; sleep 100; }; tr a-z A-Z');
    await expect(save(box, 'a.ts', 'whole', alone)).rejects.toThrow('exited with null');
    await expect.poll(() => isRunning(box.read('pid')), PATIENTLY).toBe(false);
    expect(box.read('a.ts')).toBe('whole');
    await send(box, stop(), alone);
    expect(box.read('a.ts')).toBe('WHOLE');
  });

  test('has one formatter at a time among 90 processes', async () => {
    const box = withScript('mkdir running || echo >> overlaps; echo >> runs; sleep 0.2; tr a-z A-Z; rmdir running');
    const edit = after('Write', { file_path: box.write('a.ts', 'text'), content: 'text' });
    const sessions = ['one', 'two', 'three', 'four', 'five'];
    for (const session_id of sessions) await sendInProcess(box, { ...edit, session_id }, { only: ['format'] });
    await Promise.all(Array.from({ length: 90 }, (_, n) => send(box, stop({ session_id: sessions[n % 5] }), alone)));
    expect(box.read('a.ts')).toBe('TEXT');
    expect(box.read('runs')).toHaveLength(sessions.length);
    expect(box.exists('overlaps')).toBe(false);
  });
});

describe('trouble', () => {
  test('an error reaches the agent after a batch, and at Stop only the user', async () => {
    const box = withPrettier();
    const { toAgent } = await save(box, 'a.ts', 'let a = (;', alone);
    expect(toAgent).toMatch(/^a\.ts was not formatted: prettier failed.*\n.*SyntaxError/);
    await save(box, 'a.ts', 'let b = (;', alone);
    const { decision, toUser } = await send(box, stop(), alone);
    expect(decision).toBe('pass');
    expect(toUser).toContain('SyntaxError');
  });

  test.each([
    ['package.json', '{ "prettier": { "semi": false }, }', 'a.ts'],
    ['pyproject.toml', '[tool.ruff]\nline-length =\n', 'a.py'],
  ])('a broken %s is named, and no other style is applied', async (config, text, file) => {
    const box = formattingSandbox({ [config]: text });
    expect((await save(box, file, 'a=1', alone)).toAgent).toContain(`${config} cannot be parsed`);
    expect(box.read(file)).toBe('a=1');
  });

  test('a formatter that hangs is reported once, and not started again in that session with that limit', async () => {
    const box = withScript('echo >> runs; sleep 100', { timeoutSeconds: 1 });
    expect((await save(box, 'a.ts', MESSY, alone)).toUser).toMatch(/timed out after 1 s.*not run it again/);
    expect((await save(box, 'b.ts', MESSY, alone)).stdout).toBe('');
    expect((await send(box, stop(), alone)).stdout).toBe('');
    expect(box.read('runs')).toHaveLength(1);

    box.settings({ format: { timeoutSeconds: 2 } });
    await save(box, 'c.ts', MESSY, alone);
    expect(box.read('runs')).toHaveLength(2);
  });

  test('a formatter that is not installed is logged, and the user is told once', async () => {
    const box = sandbox({ setup: 'echo {} > .oxfmtrc.json' });
    expect((await save(box, 'a.ts', MESSY, alone)).reply).toEqual({
      systemMessage: 'Belay: a.ts was not formatted: oxfmt is configured but not installed.',
    });
    expect((await save(box, 'b.ts', MESSY, alone)).stdout).toBe('');
    expect(box.journal('log')[0].message).toContain('oxfmt is configured but not installed');
  });
});

describe("the user's own command", () => {
  const odd = '$(touch made); -rf.txt';
  const withCommand = (entry) => {
    const box = withPrettier();
    install(box, 'node_modules/.bin/shout', 'text=$(tr a-z A-Z < "$1"); printf %s "$text" > "$1"; echo 1 file');
    box.settings({ format: { commands: [{ glob: '*.txt', ...entry }] } });
    return box;
  };

  test.each([{ command: 'shout {file}' }, { command: 'shout' }, { command: 'tr a-z A-Z', stdin: true }])(
    'formats as %j',
    async (entry) => {
      const box = withCommand(entry);
      await save(box, odd, 'text', alone);
      expect(box.read(odd)).toBe('TEXT');
      expect([box.exists('made'), leftovers(box)]).toEqual([false, []]);
    },
  );

  test('damages only a copy when it dies halfway', async () => {
    const box = withCommand({ command: 'printf half > {file}; kill -s KILL $$' });
    expect((await save(box, 'a.txt', 'whole', alone)).toAgent).toContain('crashed');
    expect([box.read('a.txt'), leftovers(box)]).toEqual(['whole', []]);
  });

  test("does not run from a project's settings that are not trusted", async () => {
    const box = sandbox();
    const commands = [{ glob: '*.ts', command: `touch ${join(box.project, 'ran')}` }];
    box.write('.claude/belay.json', JSON.stringify({ format: { commands } }));
    await save(box, 'a.ts', MESSY, alone);
    expect(box.exists('ran')).toBe(false);
  });
});

describe('in Claude Code', () => {
  const edit = (box, from, to) => call('Edit', { file_path: box.path('a.ts'), old_string: from, new_string: to });

  test('a file that is edited twice in one batch, and again in a row, ends up formatted', async () => {
    const box = withPrettier({ 'a.ts': TIDY });
    const { results, requests } = await runClaude(box, [
      call('Read', { file_path: box.path('a.ts') }),
      [edit(box, 'let a = 1;', 'let  b=2'), edit(box, 'let  b=2', 'let  c=3')],
      edit(box, 'let c = 3;', 'let  d=4'),
      edit(box, 'let  d=4', 'let  e=5'),
    ]);
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(box.read('a.ts')).toBe('let e = 5;\n');
    expect(requests).toHaveLength(5);
  });

  test('a commit holds the last edit, formatted', async () => {
    const box = withPrettier();
    await runClaude(box, [
      call('Write', { file_path: box.path('a.ts'), content: MESSY }),
      call('Bash', { command: "echo 'let  b=2' >> a.ts" }),
      call('Bash', { command: 'git add a.ts && git commit -qm Add' }),
    ]);
    expect(box.sh('git show HEAD:a.ts')).toBe(`${TIDY}let b = 2;\n`);
  });
});
