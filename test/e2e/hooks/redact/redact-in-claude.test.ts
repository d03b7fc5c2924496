import { expect, test } from 'vitest';
import { markerFor } from '../../../../src/lib/secrets/markers.ts';
import { call, runClaude } from '../../../support/claude.ts';
import { githubToken, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { bodyLinesOf, privateKey } from '../../../support/secrets/keys.ts';

const token = githubToken();
const marker = markerFor('github-token');
const source = (value, retries = 3) => `export const token = '${value}';\nexport const retries = ${retries};\n`;

test('no request holds a secret that Read, Grep, a command or a failing command came across', async () => {
  const box = sandbox();
  const [password, pem] = [randomRun('alnum', 18), privateKey()];
  box.write('src/client.ts', source(token));
  box.write('src/signer.ts', `export const key = \`${pem}\`;`);
  box.write('.env', `DB_PASSWORD=${password}\n`);
  const { seen, results } = await runClaude(box, [
    call('Read', { file_path: box.path('src/client.ts') }),
    call('Grep', { pattern: 'token', path: box.path('src'), output_mode: 'content' }),
    call('Bash', { command: 'cat src/client.ts; exit 1' }),
    call('Bash', { command: 'grep -rh DB_PASSWORD .' }),
    call('Read', { file_path: box.path('src/signer.ts'), offset: 5, limit: 4 }),
  ]);
  const kinds = ['github-token', 'github-token', 'github-token', 'DB_PASSWORD', 'private-key'];
  expect(results.map(({ text }) => text)).toEqual(kinds.map((kind) => expect.stringContaining(markerFor(kind))));
  expect([token, password, ...bodyLinesOf(pem)].filter((secret) => seen.includes(secret))).toEqual([]);
  expect(seen).toContain('Belay hides secrets from you');
});

test('a redacted Read that is written back leaves the key on disk, and an edit around it works', async () => {
  const box = sandbox();
  const file_path = box.write('src/client.ts', source(token));
  const { seen, results } = await runClaude(box, [
    call('Read', { file_path }),
    call('Write', { file_path, content: source(marker, 4) }),
    call('Write', { file_path, content: source('', 4) }),
    call('Bash', { command: `cat > src/client.ts <<'EOF'\n${source(marker, 4)}EOF` }),
    call('Edit', { file_path, old_string: 'retries = 3', new_string: 'retries = 5' }),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([false, true, true, true, false]);
  expect(box.read('src/client.ts')).toBe(source(token, 5));
  expect(seen).not.toContain(token);
});

test('a pasted key is taken out of the prompt, unless it is sent on purpose', async () => {
  const { seen } = await runClaude(sandbox(), [], { prompt: `Deploy with ${token}` });
  expect(seen).toContain(`Deploy with ${marker}`);
  expect(seen).not.toContain(token);
  expect((await runClaude(sandbox(), [], { prompt: `Deploy with ${token} belay:allow` })).seen).toContain(token);
});

test("Claude Code's own cut of a long output shows no long piece of a known value", async () => {
  const box = sandbox();
  const value = randomRun('alnum', 32, 'cut');
  box.write('.env', `STORE=${value}\n`);
  // Wherever the cut falls, one of these shifts has it fall late in a value.
  const shifts = [0, 11, 22];
  for (const shift of shifts) box.write(`${shift}.log`, '.'.repeat(shift) + `${value} `.repeat(4000));
  const commands = shifts.flatMap((shift) => [`cat ${shift}.log`, `cat ${shift}.log; exit 1`]);
  const { seen, results } = await runClaude(box, [...commands.map((command) => call('Bash', { command })), 'Done.']);
  expect(results.map(({ text }) => text)).toEqual(Array(6).fill(expect.stringContaining('belay-redacted:STORE')));
  expect(seen).not.toContain(value.slice(0, 12));
  expect(seen).not.toContain(value.slice(-12));
});
