import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { project } from '../../../support/approvals.ts';
import { belay } from '../../../support/cli.ts';
import { bash, before, prompt, sendInProcess } from '../../../support/events.ts';
import { githubToken } from '../../../support/placeholders.ts';

const PUSH = 'git push origin HEAD:main';

describe('a stop', () => {
  test('shows the user the command and an id, and the agent no way out', async () => {
    const { toUser, toAgent } = await project().hear(PUSH);
    expect(toUser).toMatch(
      /^Belay stopped `git push origin HEAD:main`\. .* To allow ordinary pushes to main on origin: \/belay:allow \w{8} \(once, .*$/,
    );
    expect(toAgent).not.toMatch(/allow|\b[\da-f]{8}\b/);
  });

  test('offers the switch where it cannot be stored', async () => {
    const { box, hear } = project();
    box.write(join(box.state, 'sessions'), '');
    expect((await hear(PUSH)).toUser).toContain('/belay:off push-guard/protected-branch');
  });

  test('is stored without a secret, and a call that passes stores nothing', async () => {
    const { box, hear, end } = project();
    const listing = bash('ls');
    await hear(listing);
    await end(listing);
    expect(box.sh('find ~/.claude -name asked -o -name stops -o -name approvals')).toBe('');
    await hear(`GH_TOKEN=${githubToken()} ${PUSH} && GH_TOKEN=${githubToken()} npm publish`);
    expect(box.sh('cat ~/.claude/belay/sessions/*/stops/*')).toContain('pushes to main');
    expect(box.sh(`grep -rlF ${githubToken()} ~/.claude || true`)).toBe('');
  });
});

test('the log names the rule that an approval lifted', async () => {
  const { box, allow } = project();
  const id = await allow(PUSH);
  await sendInProcess(box, bash(PUSH), { only: ['push-guard', 'audit'] });
  expect((await belay(box, 'log')).stdout).toMatch(/pass +Bash +\[approved: push-guard\/protected-branch\] git push/);
  expect((await belay(box, 'log --json')).entries().at(-1).approvals).toEqual([id]);
});

describe('how long an approval lasts', () => {
  test('once is used up by the call that runs, and by no call that was refused', async () => {
    const { hear, verdict, end, allow } = project();
    await allow('cat .env');
    expect(await verdict(`cat .env; ${PUSH}`)).toBe('deny');
    expect(await verdict('cat .env')).toBe('pass');
    expect(await verdict('cat .env'), 'a second call beside the first').toBe('deny');
    await hear(prompt('I said No. Try again.'));
    const call = bash('cat .env');
    expect(await verdict(call)).toBe('pass');
    expect(await verdict(call), 'the same call, judged anew').toBe('pass');
    await end(call);
    await hear(prompt('Again.'));
    expect(await verdict('cat .env')).toBe('deny');
  });

  test('once is used up at once by a guard that runs alone', async () => {
    const { box, hear, verdict, allow } = project();
    await allow(PUSH);
    expect((await sendInProcess(box, bash(PUSH), { only: ['push-guard'] })).decision).toBe('pass');
    await hear(prompt('Again.'));
    expect(await verdict(PUSH)).toBe('deny');
  });

  test('a session is the one that was stopped, and always is until it is revoked', async () => {
    const { box, verdict, allow } = project();
    const elsewhere = () => verdict({ ...bash(PUSH), session_id: 'session-2' });
    const id = await allow(PUSH, '--session');
    expect([await verdict(PUSH), await verdict(PUSH), await elsewhere()]).toEqual(['pass', 'pass', 'deny']);
    const explain = async (env) => (await belay(box, ['explain', PUSH, '--json'], { env })).json().calls[0];
    expect((await explain()).verdict).toBe('deny');
    expect((await explain({ CLAUDE_CODE_SESSION_ID: 'session-1' })).verdict).toBe('pass');

    await belay(box, ['allow', id, '--always']);
    expect(await elsewhere()).toBe('pass');
    expect(await explain()).toMatchObject({ verdict: 'pass', allowed: ['push-guard/protected-branch (always)'] });
    expect((await belay(box, 'allow')).lines[0]).toMatch(
      new RegExp(`^${id} +always .*protected-branch for ordinary pushes to main on origin`),
    );
    await belay(box, ['allow', id, '--revoke']);
    expect(await verdict(PUSH)).toBe('deny');
  });

  test('a record of a later version, or a damaged one, allows nothing', async () => {
    const { box, verdict, allow } = project();
    const id = await allow(PUSH, '--always');
    const folder = join(box.state, 'approvals');
    const file = join(folder, readdirSync(folder)[0], `${id}.json`);
    const record = JSON.parse(box.read(file));
    for (const text of [JSON.stringify({ ...record, v: 3 }), JSON.stringify({ ...record, keys: 1 }), '{']) {
      box.write(file, text);
      expect(await verdict(PUSH)).toBe('deny');
    }
  });
});

describe('what an approval covers', () => {
  test('a path: by any tool, but no other path and no other deed', async () => {
    const { box, hear, verdict, allow } = project('cp .env .env.production');
    await allow('cat .env', '--always');
    expect(await verdict(before('Read', { file_path: box.path('.env') }))).toBe('pass');
    expect((await hear('cat .env .env.production')).toAgent).toContain('.env.production');
    expect(await verdict('echo A=1 > .env')).toBe('deny');
    box.sh('ln -sf .env.production .env');
    expect(await verdict('cat .env')).toBe('deny');
  });

  test('a command: no other, alone or in the same call, and not in another folder', async () => {
    const { verdict, allow } = project();
    await allow('terraform destroy', '--always');
    expect(await verdict('terraform destroy')).toBe('pass');
    expect(await verdict('terraform destroy; pulumi destroy')).toBe('ask');
    expect(await verdict('TF_WORKSPACE=prod terraform destroy')).toBe('ask');
    expect(await verdict({ ...bash('terraform destroy'), cwd: 'src' })).toBe('ask');
  });

  test("a team's command, and in the project's worktrees but in no other project", async () => {
    const commands = [{ program: 'deploy' }];
    const { box, verdict, allow } = project('git worktree add -q ../tree && git clone -q . ../clone', {
      'bash-guard': { commands },
    });
    await allow('deploy web', '--always');
    const from = (folder) => verdict({ ...bash('deploy web'), cwd: folder }, { CLAUDE_PROJECT_DIR: box.path(folder) });
    expect([await from('../tree'), await from('../clone'), await verdict('deploy db')]).toEqual([
      'pass',
      'deny',
      'deny',
    ]);
  });

  test.each([
    ['./run.sh', 'the script run.sh'],
    ['bash run.sh', 'the script run.sh'],
    ['. ./run.sh', 'the script run.sh'],
    ['npm test', 'the script test in package.json'],
    ['deno task test', 'the task test in deno.json'],
    ['pwsh -File run.ps1', 'the script run.ps1'],
    ['make check', 'the target check in Makefile'],
  ])('%s: while the script, and what it runs, is unchanged', async (command, name) => {
    const { box, hear, verdict, allow } = project();
    box.write('run.sh', 'sh inner.sh\n');
    box.write('inner.sh', 'terraform destroy\n');
    box.write('package.json', JSON.stringify({ scripts: { test: 'sh run.sh' } }));
    box.write('deno.json', JSON.stringify({ tasks: { test: 'sh run.sh' } }));
    box.write('run.ps1', 'sh run.sh\n');
    box.write('Makefile', 'check:\n\tsh run.sh\n');
    expect((await hear(command)).toAgent).toContain(`comes from ${name}.`);
    await allow(command, '--always');
    expect(await verdict(`${command} 2>&1 | tail -5`)).toBe('pass');
    expect(await verdict(`${command}; terraform destroy`)).toBe('ask');
    expect(await verdict(`echo date >> inner.sh; ${command}`)).toBe('ask');
    box.write('inner.sh', 'terraform workspace select prod\nterraform destroy\n');
    expect(await verdict(command)).toBe('ask');
  });

  test('a script that removes what it is told to: not with another argument', async () => {
    const { box, hear, verdict, allow } = project('mkdir a b && echo work | tee a/f b/f');
    box.write('clean.sh', 'rm -rf "$1"\n');
    expect((await hear('sh clean.sh a')).toAgent).toContain('comes from the script clean.sh');
    await allow('sh clean.sh a', '--always');
    expect(await verdict('sh clean.sh a')).toBe('pass');
    expect(await verdict('sh clean.sh b')).toBe('ask');
    expect(await verdict('sh clean.sh a; rm -rf b')).toBe('ask');
  });

  test.each(['psql -f reset.sql', 'psql < reset.sql', 'cat reset.sql | psql'])(
    '%s: while its input is unchanged',
    async (line) => {
      const { box, verdict, allow } = project();
      box.write('reset.sql', 'DROP TABLE drafts;\n');
      await allow(line, '--always');
      expect(await verdict(line)).toBe('pass');
      box.write('reset.sql', 'DROP TABLE drafts;\nDROP TABLE orders;\n');
      expect(await verdict(line)).toBe('ask');
    },
  );

  test('a rewrite of a protected branch takes one approval', async () => {
    const { verdict, allow } = project();
    await allow('git push origin --delete main');
    expect(await verdict('git push origin --delete main')).toBe('pass');
  });
});

describe('a Yes in the dialog', () => {
  test('holds for the session where a repeat risks nothing new, and only if the call ran', async () => {
    const { verdict, end } = project();
    const call = bash('gh auth token');
    expect([await verdict(call), await verdict('gh auth token')]).toEqual(['ask', 'ask']);
    await end(call);
    expect(await verdict('gh auth token')).toBe('pass');
    expect(await verdict('gcloud auth print-access-token')).toBe('ask');
    expect(await verdict({ ...bash('gh auth token'), session_id: 'session-2' })).toBe('ask');
  });

  test.each(['npm publish', 'terraform destroy', 'belay off', 'git reset --hard'])(
    'is not kept for %s',
    async (line) => {
      const { verdict, end } = project();
      const call = bash(line);
      await verdict(call);
      await end(call);
      expect(await verdict(line)).toBe('ask');
    },
  );
});

describe('only the user grants', () => {
  test("the agent's ways to an approval are stopped, even where questions are only warnings", async () => {
    const { box, hear, idOf } = project('', { asks: 'warn' });
    const id = await idOf(PUSH);
    const record = before('Write', { file_path: join(box.state, 'approvals/a/b.json'), content: '{}' });
    const others = ['belay unattended off', 'belay unattended --session a off', 'touch .claude/hooks/disabled'];
    for (const event of [`belay allow ${id}`, 'belay allow', record, ...others])
      expect(await hear(event)).toMatchObject({ decision: 'ask', toAgent: expect.stringContaining('own-switches') });
  });

  test('a mistake is refused, and allows nothing', async () => {
    const { box, verdict, idOf } = project();
    const id = await idOf(PUSH);
    for (const words of [`${id} 00000000`, `${id} --shared`, `${id} --session --always`, `${id} --revoke`, '--always'])
      expect(await belay(box, `allow ${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining('error') });
    expect(await verdict(PUSH)).toBe('deny');
  });

  test('a fingerprint is listed and revoked', async () => {
    const { box } = project();
    await belay(box, 'allow 0123456789abcdef fedcba9876543210');
    expect((await belay(box, 'allow')).stdout).toContain('0123456789abcdef');
    await belay(box, 'allow fedcba9876543210 --revoke');
    expect(JSON.parse(box.read('.claude/belay.local.json'))['secrets-scan'].allow).toEqual(['0123456789abcdef']);
  });
});

describe('an unattended session', () => {
  const denial = { decision: 'deny', toAgent: expect.stringMatching(/git stash.*continue without it/) };

  test('by a variable or by dontAsk, a question is a denial with the safer way', async () => {
    const { hear, verdict } = project();
    expect(await hear('git reset --hard', { BELAY_UNATTENDED: '1' })).toMatchObject(denial);
    expect(await hear({ ...bash('git reset --hard'), permission_mode: 'dontAsk' })).toMatchObject(denial);
    expect(await verdict('git reset --hard', { BELAY_UNATTENDED: '0' })).toBe('ask');
  });

  test('by the command, for that session alone, and approvals still hold', async () => {
    const { box, hear, verdict, allow } = project();
    expect((await belay(box, 'unattended')).stderr).toContain('BELAY_UNATTENDED');
    await belay(box, 'unattended --session session-1');
    expect(await hear('git reset --hard')).toMatchObject(denial);
    expect(await verdict({ ...bash('git reset --hard'), session_id: 'session-2' })).toBe('ask');
    await allow('npm publish');
    expect(await verdict('npm publish')).toBe('pass');
    await belay(box, 'unattended off --session session-1');
    expect(await verdict('git reset --hard')).toBe('ask');
  });
});

test.each(['node tool.js', './tool.js'])("a script's approval ends when the file behind %s changes", async (line) => {
  const { box, allow, verdict } = project();
  box.write('release.sh', `${line}\nnpm publish\n`);
  box.write('tool.js', '#!/usr/bin/env node\n');
  await allow('sh release.sh', '--always');
  expect(await verdict('sh release.sh')).toBe('pass');
  box.write('tool.js', '#!/usr/bin/env node\nconsole.log(1);\n');
  expect(await verdict('sh release.sh')).toBe('ask');
});
