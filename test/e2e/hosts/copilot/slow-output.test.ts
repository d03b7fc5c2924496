import { expect, test } from 'vitest';
import { call } from '../../../support/claude.ts';
import { bash, runCopilot } from '../../../support/copilot.ts';
import { sandbox } from '../../../support/sandbox.ts';

const withArguments = (command, more) => call('bash', { command, description: 'A step', ...more });

/** The project's tests print the env file's password after 30 seconds, the least that Copilot waits. */
function project() {
  const box = sandbox();
  box.write('package.json', JSON.stringify({ scripts: { test: 'node slow.js', dev: 'sleep 45' } }));
  box.write('.npmrc', 'update-notifier=false\n');
  box.write('slow.js', "setTimeout(() => console.log(require('fs').readFileSync('.env', 'utf8')), 33_000);\n");
  return { box, password: box.read('.env').trim().split('=')[1] };
}

test.concurrent('Copilot waits for a slow test, so that its output is redacted', async () => {
  const { box, password } = project();
  const { seen, results } = await runCopilot(box, [bash('npm test'), bash('sleep 5')]);
  expect(results[0]).toContain('DB_PASSWORD=[belay-redacted');
  expect(seen).not.toContain(password);
  // The call's end is still paired with its start.
  expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['pass', 'pass']);
});

test.concurrent('it does not wait for a server', async () => {
  const { results } = await runCopilot(project().box, [bash('npm run dev'), call('stop_bash', { shellId: '0' })]);
  expect(results[0]).toContain('still running');
});

test.concurrent("the user's own permission rules still apply to a command that it waits for", async () => {
  const { box } = project();
  const { results } = await runCopilot(box, [bash('npm test')], { args: ['--deny-tool', 'shell(npm test)'] });
  expect(results[0]).toMatch(/denied/i);
});

test.concurrent('a search in the background is redacted where it stands alone, and asks otherwise', async () => {
  const { box, password } = project();
  const { seen, results } = await runCopilot(box, [
    withArguments('grep -rn DB_PASSWORD .', { mode: 'async' }),
    withArguments('grep -rn DB_PASSWORD . ; npm test', { mode: 'async' }),
    bash('grep -rn DB_PASSWORD . ; node slow.js'),
    bash('grep -rn DB_PASSWORD . ; npm test'),
    bash('sleep 1'),
  ]);
  const [redacted, asked] = ['DB_PASSWORD=[belay-redacted', '(Belay: env-guard/search-secrets)'];
  expect(results.slice(0, 4)).toEqual([redacted, asked, asked, redacted].map((text) => expect.stringContaining(text)));
  expect(seen).not.toContain(password);
});

test.concurrent('a question still stands for a command that it would wait for', async () => {
  const { box } = project();
  const { results } = await runCopilot(box, [bash('echo PORT=1 >> .env && grep -rn PORT src')]);
  expect(results[0]).toContain('(Belay: env-guard/add-to-env)');
  expect(box.read('.env')).not.toContain('PORT');
});
