import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { belay } from '../../support/cli.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const untouched = sandbox();

test('shows the effects, the verdict and the rule, and runs and logs nothing', async () => {
  const box = sandbox();
  const { stdout, code } = await belay(box, ['explain', 'touch made && git push origin main']);
  expect(stdout).toMatch(/^Bash +deny +push-guard\/\S+\n/);
  expect(stdout).toMatch(/^ +run +git push origin main$/m);
  expect(stdout).toMatch(/^ +push +remote: origin, refs: refs\/heads\/main/m);
  expect([code, box.exists('made'), box.exists(box.state)]).toEqual([1, false, false]);
});

test.each([
  ['ls -la', 'Bash pass', 0],
  ['.env', 'Read deny, Write deny', 1],
  ['package-lock.json', 'Read pass, Write deny', 1],
  ['~/.aws/credentials', 'Read deny, Write deny', 1],
  ['src/new.ts', 'Read pass, Write pass', 0],
])('%s: %s', async (subject, verdicts, code) => {
  const result = await belay(untouched, ['explain', '--json', subject]);
  const found = result.json().calls.map(({ tool, verdict }) => `${tool} ${verdict}`);
  expect([found.join(', '), result.code]).toEqual([verdicts, code]);
});

test('follows the switch, and says so', async () => {
  const box = sandbox();
  box.write('.claude/hooks/disabled', 'push-guard');
  expect((await belay(box, ['explain', 'git push origin main'])).stdout).toMatch(
    /^Bash +pass.*Turned off by .*push-guard/s,
  );
});

test('explain and replay name a mistake in the settings, which would otherwise look like a pass', async () => {
  const box = sandbox();
  box.settings({ 'bash-guard': { comands: [] } });
  expect((await belay(box, ['explain', 'ls'])).stdout).toMatch(/^Bash +pass.*belay\.json.*comands/s);
  expect((await belay(box, 'replay')).stderr).toMatch(/belay\.json.*comands/);
});

test('masks a secret in the command', async () => {
  const { stdout } = await belay(untouched, ['explain', `deploy --token ${githubToken()}`]);
  expect(stdout).toContain('deploy --token');
  expect(stdout).not.toContain(githubToken());
});

test('describes a rule as the settings leave it, and lists those of a hook', async () => {
  const box = sandbox();
  const { rules } = hooks.find(({ name }) => name === 'bash-guard');
  const [{ id, reason, instead }] = rules;
  box.settings({ 'bash-guard': { rules: { [id]: 'warn' } } });
  const described = (await belay(box, `explain --json bash-guard/${id}`)).json();
  expect(described).toMatchObject({ action: 'warn', reason, instead });
  expect((await belay(box, 'explain bash-guard')).lines).toHaveLength(rules.length + 2);
  expect(await belay(box, 'explain bash-guard/nope')).toMatchObject({ code: 2, stderr: expect.stringContaining(id) });
});
