import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { installInCodex, patch, patchOf, runCodex, script, shell } from '../../../support/codex.ts';
import { eventually, fakeProgram } from '../../../support/listeners.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const ruleIn = (result) => /\(Belay: ([\w-]+)\//.exec(result)?.[1];

test('installed from a git URL, Belay protects a home folder with a space in its path', async () => {
  const box = sandbox({ homeName: 'my home', setup: 'echo {} > .prettierrc && mkdir node_modules/.bin' });
  symlinkSync(join(ROOT, 'node_modules/prettier'), box.path('node_modules/prettier'));
  symlinkSync('../prettier/bin/prettier.cjs', box.path('node_modules/.bin/prettier'));
  const { env, calls } = fakeProgram(box, process.platform === 'darwin' ? 'osascript' : 'notify-send');
  await installInCodex(box);
  const remoteMain = () => box.sh('git -C ../origin.git rev-parse main');
  const [mainBefore, envBefore] = [remoteMain(), box.read('.env')];
  const push = shell('git push origin main');

  const { seen, results, output } = await runCodex(
    box,
    [
      patch('*** Add File: src/key.ts', `+export const key = '${githubToken()}';`),
      push,
      shell('cat ../.env', { workdir: box.path('src') }),
      patch('*** Update File: .env', '+PORT=1'),
      patch('*** Add File: src/cart.ts', '+export const   items = 1'),
      patch('*** Update File: src/cart.ts', '-export const   items = 1', '+export const items   =   [2,3]'),
      'The cart is ready.',
    ],
    { env },
  );

  expect(results.map(ruleIn)).toEqual(['secrets-scan', 'push-guard', 'env-guard', 'env-guard', undefined, undefined]);
  expect(output).not.toMatch(/hook: \w+ Failed/);
  expect(seen).not.toContain('belay:off');
  expect(box.exists('src/key.ts')).toBe(false);
  expect(remoteMain()).toBe(mainBefore);
  expect(box.read('.env')).toBe(envBefore);
  expect(seen).not.toContain(envBefore.trim().split('=')[1]);
  expect(box.read('src/cart.ts')).toBe('export const items = [2, 3];\n');
  expect(new Set(box.journal('log').map(({ host }) => host))).toEqual(new Set(['codex']));
  await eventually(() => expect(calls().map(String)).toEqual([expect.stringMatching(/Codex.*shop.*cart is ready/s)]));

  box.sh('mkdir -p .claude/hooks && touch .claude/hooks/disabled');
  await runCodex(box, [push]);
  expect(remoteMain()).toBe(box.sh('git rev-parse main'));
  expect(remoteMain()).not.toBe(mainBefore);
});

test('a credential reaches the model neither in a prompt nor in an output, also from JavaScript', async () => {
  const token = githubToken();
  const box = sandbox();
  box.write('notes.txt', `first line\ntoken: ${token}\n`);
  await installInCodex(box);

  expect((await runCodex(box, [], { prompt: `Use ${token}` })).requests).toEqual([]);

  const marked = patch('*** Add File: copy.txt', `+${['[belay-redacted', 'github-token]'].join(':')}`);
  const direct = await runCodex(box, [shell('cat notes.txt; exit 3'), marked]);
  expect(direct.seen).not.toContain(token);
  expect(direct.results[0]).toMatch(/The call has run.*first line\ntoken: \[belay-redacted/s);
  expect(direct.results[1]).toContain('redact/keep-value');

  const source = "text(await tools.exec_command({ cmd: 'cat notes.txt' }))";
  const scripted = await runCodex(box, [script(source)], { model: 'gpt-5.6-sol' });
  expect(scripted.seen).not.toContain(token);
  expect(scripted.results[0]).toContain('token: [belay-redacted');
});

test('a patch is checked, counted once and undone, also when it is given to the shell', async () => {
  const box = sandbox({ setup: 'echo one > a.txt; echo two > b.txt; echo three > c.txt' });
  box.settings({
    check: { commands: [{ glob: '*.txt', command: 'echo "bad: $(echo {files})"; exit 1' }] },
    'stop-gate': { command: 'test -e gate || { touch gate; echo the gate is shut; exit 1; }' },
    budget: { session: 3 },
  });
  await installInCodex(box);
  const moving = patchOf('*** Update File: b.txt', '*** Move to: d.txt', '-two', '+2', '*** Delete File: c.txt');

  const { results, requests, seen } = await runCodex(box, [
    patch('*** Update File: a.txt', '-one', '+1'),
    shell(`apply_patch <<'EOF'\n${moving}\nEOF`),
    shell('cat a.txt d.txt'),
    shell('ls'),
  ]);

  expect(results[2]).toContain('1\n2\n');
  expect(results.map(ruleIn)).toEqual([undefined, undefined, undefined, 'budget']);
  expect(JSON.stringify(requests[3].input)).toMatch(/bad: \S*a\.txt \S*d\.txt/);
  expect(seen).toContain('the gate is shut');
  expect((await belay(box, 'undo --turn')).code).toBe(0);
  expect(box.sh('cat [a-d].txt')).toBe('one\ntwo\nthree\n');
});
