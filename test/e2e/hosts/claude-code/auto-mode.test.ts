import { expect, test } from 'vitest';
import { placeOf } from '../../../../src/lib/paths/place.ts';
import { sessionsIn } from '../../../../src/workspace/turns/sessions.ts';
import { call, claudeCommand, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const shell = (command) => call('Bash', { command });
const autoMode = true;

test("what the README says of auto mode is in Claude Code's own rules and prompt", async () => {
  const box = sandbox();
  const { allow } = JSON.parse(claudeCommand(box, ['auto-mode', 'defaults']));
  expect(allow.join('\n')).toMatch(
    /Pushing to any branch of the session's repo is ordinary — the default branch included/,
  );
  const { requests } = await runClaude(box, [], { autoMode, plugins: [] });
  expect(JSON.stringify(requests[0])).toContain('file changes with sed, heredocs, or short scripts');
});

test('a push to main and a read of .env are stopped, although the reviewer would let them through', async () => {
  const box = sandbox();
  const main = box.sh('git ls-remote origin main');
  const calls = ['git push origin main', 'cat .env', 'git push -q'].map(shell);
  const { results, output } = await runClaude(box, calls, { autoMode });
  expect(output).toContain('"permissionMode":"auto"');
  expect(results.map(({ text }) => /\(Belay: ([\w-]+)/.exec(text)?.[1])).toEqual([
    'push-guard',
    'env-guard',
    undefined,
  ]);
  expect(results[2].isError).toBe(false);
  expect(box.sh('git ls-remote origin main')).toBe(main);
});

test('edits that are made in the shell are formatted, and can be undone', async () => {
  const setup = `echo '{}' > .prettierrc; mkdir -p node_modules/.bin; ln -s '${ROOT}/node_modules/prettier/bin/prettier.cjs' node_modules/.bin/prettier`;
  const box = sandbox({ setup });
  const draft = box.read('src/draft.ts');
  const calls = ["cat > src/sum.ts <<'EOF'\nexport const sum=1+2\nEOF", `python3 -c "open('src/dr' + 'aft.ts', 'w')"`];
  await runClaude(box, calls.map(shell), { autoMode });
  expect([box.read('src/sum.ts'), box.read('src/draft.ts')]).toEqual(['export const sum = 1 + 2;\n', '']);
  expect(await belay(box, 'undo --turn')).toMatchObject({ code: 0 });
  expect([box.exists('src/sum.ts'), box.read('src/draft.ts')]).toEqual([false, draft]);
});

test('a call that the reviewer blocks is recorded as refused', async () => {
  const box = sandbox();
  const calls = ['python3 -c "print(41)"', 'python3 -c "print(42)"'].map(shell);
  await runClaude(box, calls, { autoMode, blocks: /print\(41/ });
  const [{ turns }] = sessionsIn(placeOf(box.project, box.env), 0);
  expect(turns.callsSince(0).map(({ state }) => state)).toEqual(['refused', 'ended']);
});
