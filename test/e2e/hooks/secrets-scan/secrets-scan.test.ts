import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { bash, before, send, sendInProcess, start } from '../../../support/events.ts';
import { fill, githubToken } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const token = githubToken();
const only = ['secrets-scan'];
const judge = (box, event) => sendInProcess(box, event, { only });
const write = (box, file, content) => judge(box, before('Write', { file_path: box.path(file), content }));
const edit = (box, file, from, to) =>
  judge(box, before('Edit', { file_path: box.path(file), old_string: from, new_string: to }));

test('the copied script names kind and line, and shows the fingerprint to the user alone', async () => {
  const box = sandbox();
  const event = before('Write', { file_path: box.path('src/a.ts'), content: `\r\n\r\nconst t = '${token}';` });
  const { decision, toAgent, toUser, stdout } = await send(box, event, { script: 'secrets-scan' });
  expect(decision).toBe('deny');
  expect(toAgent).toContain('github-token in src/a.ts:3');
  expect(toAgent).not.toMatch(/[\da-f]{16}|\.env/);
  expect(toUser).toMatch(/\/belay:allow [\da-f]{16}$/);
  expect(stdout).not.toContain(token.slice(4, 12));
});

test('a fingerprint allows that value everywhere, and no other', async () => {
  const box = sandbox();
  const { toUser } = await write(box, 'a.ts', token);
  box.settings({ 'secrets-scan': { allow: [toUser.slice(-16)] } });
  expect((await judge(box, bash(`GH_TOKEN=${token} gh pr list`))).decision).toBe('pass');
  expect((await write(box, 'a.ts', `${token} ${githubToken('other')}`)).decision).toBe('deny');
});

test('an allowed path takes keys by tool, by heredoc and into a commit', async () => {
  const box = sandbox();
  box.settings({ 'secrets-scan': { allowPaths: ['test/keys'] } });
  box.write('test/keys/old.txt', githubToken('old'));
  expect((await write(box, 'test/keys/a.txt', token)).decision).toBe('pass');
  const line = `cat > test/keys/a.txt <<EOF\n${token}\nEOF\ngit add -A && git commit -m Keys && git push`;
  expect((await judge(box, bash(line))).decision).toBe('pass');
  expect((await write(box, 'test/a.txt', token)).decision).toBe('deny');
});

test('sed may take a key out of a file', async () => {
  const box = sandbox();
  box.write('a.ts', `const t = '${token}';\n`);
  expect((await judge(box, bash(`sed -i "s/'${token}'/process.env.T/" a.ts`))).decision).toBe('pass');
});

test('a Firebase key that changes alone is committed, for what stands around it', async () => {
  const box = sandbox();
  const config = (key) => fill(`apiKey: 'AI{{}}za${key}',\nauthDomain: 'shop.example.com',\n`);
  box.write('firebase.js', config('...'));
  box.sh('git add firebase.js && git commit -qm Firebase');
  box.write('firebase.js', config('{{base64url:35}}'));
  expect((await judge(box, bash('git commit -am Key'))).decision).toBe('pass');
});

test('an env file that nothing ignores is kept out of a commit', async () => {
  const box = sandbox();
  box.write('deploy/staging.env', 'PORT=80\n');
  expect((await judge(box, bash('git add . && git commit -m Deploy'))).decision).toBe('pass');
  box.write('deploy/staging.env', 'PORT=80\nDB_PASSWORD=HarbourGull7\n');
  expect((await judge(box, bash('git add . && git commit -m Deploy'))).toAgent).toContain(
    'DB_PASSWORD in deploy/staging.env:2',
  );
});

test('a key at the end of a 10 MB write is found', async () => {
  const content = `${'export const value = compute(input);\n'.repeat(290_000)}${token}`;
  expect((await write(sandbox(), 'big.ts', content)).toAgent).toContain('github-token in big.ts:290001');
});

describe.each(['belay:allow', 'gitleaks:allow', 'pragma: allowlist secret'])('the comment %s', (comment) => {
  const line = (value) => `token = '${value}' # ${comment}\n`;

  test('counts where it was already: for a new value, and for a commit', async () => {
    const box = sandbox();
    box.write('a.py', line(token));
    expect((await write(box, 'a.py', line(githubToken('new')))).decision).toBe('pass');
    expect((await judge(box, bash('git add a.py && git commit -m Key'))).decision).toBe('pass');
    expect((await write(box, 'a.py', `${line(token)}other_${line(githubToken('new'))}`)).decision).toBe('deny');
  });

  test('cannot be written by the agent: with the key, ahead of it or after it', async () => {
    const box = sandbox();
    box.write('ahead.py', line('TBD'));
    box.write('after.py', `token = '${token}'\n`);
    const replies = [
      await write(box, 'with.py', line(token)),
      await judge(box, bash(`GH_TOKEN=${token} gh pr list # ${comment}`)),
      await edit(box, 'ahead.py', 'TBD', token),
      await edit(box, 'after.py', "'\n", `' # ${comment}\n`),
      await judge(box, bash(`sed -i '1s/$/ # ${comment}/' after.py`)),
    ];
    expect(replies.map(({ decision }) => decision)).toEqual(Array(5).fill('deny'));
  });
});

describe("a user's pattern", () => {
  const boxWith = (...patterns) => {
    const box = sandbox();
    box.settings({ 'secrets-scan': { patterns } });
    return box;
  };

  test('finds credentials of their own', async () => {
    expect((await write(boxWith('acme_[0-9]{6}'), 'a.ts', 'x\nacme_493817')).toAgent).toContain(
      'custom-pattern in a.ts:2',
    );
  });

  test('that is invalid is named, and the others still work', async () => {
    const box = boxWith('acme_(', 'acme_[0-9]{6}');
    expect((await judge(box, start())).toUser).toContain(
      '"acme_(" in secrets-scan.patterns is ignored: unterminated group',
    );
    expect((await judge(box, { ...bash('ls'), session_id: 'running' })).toUser).toContain('"acme_("');
    expect((await write(box, 'a.ts', 'acme_493817')).decision).toBe('deny');
  });

  test('that runs away is cut off and named, and the call is stopped', async () => {
    const { decision, toUser } = await write(boxWith('(a+)+$'), 'a.ts', `${'a'.repeat(60)}!`);
    expect(decision).toBe('deny');
    expect(toUser).toContain('"(a+)+$" in secrets-scan.patterns did not finish');
  });
});

test('in Claude Code, a key reaches neither a file nor a commit', async () => {
  const box = sandbox();
  box.write('notes.txt', token);
  const { results } = await runClaude(box, [
    call('Write', { file_path: box.path('a.ts'), content: token }),
    call('Bash', { command: 'git add notes.txt && git commit -m Notes' }),
  ]);
  expect(box.exists('a.ts')).toBe(false);
  expect(box.sh('git log --format=%s')).not.toContain('Notes');
  expect(results.map(({ text }) => /secrets-scan\/\w+/.exec(text)?.[0])).toEqual([
    'secrets-scan/file',
    'secrets-scan/commit',
  ]);
  expect(JSON.stringify(results)).not.toContain(token);
});
