import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call, runClaude } from '../support/claude.ts';
import { belay } from '../support/cli.ts';
import { sandbox } from '../support/sandbox.ts';

test('in Claude Code, the guards stop other spellings, and undo takes back an edit and a change of case', async () => {
  const box = sandbox();
  const [app, secret] = [box.read('src/app.ts'), box.read('.env').trim().split('=')[1]];
  const { results, seen } = await runClaude(box, [
    call('Read', { file_path: box.path('.ENV') }),
    call('Bash', { command: 'rm -rf SRC' }),
    call('Bash', { command: 'echo "// more" >> SRC/APP.ts' }),
    call('Bash', { command: 'git mv src/app.ts src/App.ts' }),
  ]);
  expect(results.map(({ isError }) => isError)).toEqual([true, true, false, false]);
  expect(seen).not.toContain(secret);
  expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
  expect(readdirSync(box.path('src'))).toContain('app.ts');
  expect(box.read('src/app.ts')).toBe(app);
});
