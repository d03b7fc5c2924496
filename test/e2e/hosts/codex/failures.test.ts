import { execFileSync } from 'node:child_process';
import { appendFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { belay, pinnedPath } from '../../../support/cli.ts';
import { CODEX, installInCodex, OFFLINE, runCodex, shell, trustHooks } from '../../../support/codex.ts';
import { withNode } from '../../../support/runtimes.ts';
import { sandbox } from '../../../support/sandbox.ts';

test('doctor says when Codex does not run the hooks: before they are trusted, and after an update', async () => {
  const box = sandbox();
  const plugin = await installInCodex(box);
  symlinkSync(CODEX, join(pinnedPath(box), 'codex'));
  const doctor = () => belay(box, 'doctor', { env: OFFLINE });
  const readEnv = async () => (await runCodex(box, [shell('cat .env')], { trusts: false })).results[0];

  expect(await doctor()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("does not trust Belay's hooks yet"),
  });

  await trustHooks(box);
  expect(await readEnv()).toContain('Belay: env-guard');
  const { code, stdout } = await doctor();
  expect(stdout).toMatch(/Codex trusts its hooks.*last fired.*Guards in Codex.*✓ +secrets-scan stops/s);
  expect(stdout).toMatch(/Claude Code \S+ is installed without Belay/);
  expect(code).toBe(0);

  appendFileSync(join(plugin, 'dist/all-hooks.cjs'), '\n');
  expect(await readEnv()).toContain('PreToolUse hook failed');
  expect(await doctor()).toMatchObject({ code: 1, stdout: expect.stringContaining('no longer trusts its hooks') });
});

test('a question becomes a denial, and the command that the user is given lets the call through', async () => {
  const box = sandbox({ homeName: "my 'home" });
  const plugin = await installInCodex(box);
  const command = 'echo PORT=1 >> .env';
  const [denial] = (await runCodex(box, [shell(command)])).results;
  expect(denial).toMatch(/This would add PORT to \.env.*Codex cannot ask/);

  // Only the interactive program shows a hook's message to the user.
  const event = { hook_event_name: 'PreToolUse', cwd: box.project, tool_name: 'Bash', tool_input: { command } };
  const options = { cwd: box.project, env: { ...box.env, CLAUDE_PLUGIN_ROOT: plugin }, input: JSON.stringify(event) };
  const reply = execFileSync(process.execPath, [join(plugin, 'dist/belay.cjs'), 'codex:PreToolUse'], options);
  // A one-call approval would belong to the session that was stopped, and each run is a new one.
  box.sh(`${/To allow .*?: (.*) \(once/.exec(JSON.parse(reply.toString()).systemMessage)[1]} --always`);
  await runCodex(box, [shell(command)]);
  expect(box.read('.env')).toContain('PORT=1');
});

test('when Node fails, outputs, calls and prompts are held back until the switch file is made', async () => {
  const box = sandbox();
  await installInCodex(box);
  // Node breaks in the middle of the first call.
  const node = `[ -e ~/broken ] && exit 1\nexec "${process.execPath}" "$@"`;
  const env = withNode(box, node);
  // A folder in its place keeps Belay from remembering the Node behind the shim.
  box.sh('mkdir -p ~/.claude/belay/node');
  // Codex runs hooks in a login shell, which sets the PATH anew.
  box.write(join(box.home, '.profile'), `PATH="${env.PATH}"\n`);

  const { results } = await runCodex(box, [shell('echo > ~/broken; echo unchecked'), shell('echo > made')], { env });
  expect(results).toEqual([
    expect.stringContaining('withheld] Belay cannot run'),
    expect.stringContaining('cannot run'),
  ]);
  expect(box.exists('made')).toBe(false);
  expect((await runCodex(box, [], { env })).requests).toEqual([]);

  box.write('.claude/hooks/disabled', '');
  await runCodex(box, [shell('echo > ../made', { workdir: box.path('src') })], { env });
  expect(box.exists('made')).toBe(true);
});
