import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digest } from '../../../../src/lib/text.ts';
import { belay } from '../../../support/cli.ts';
import { bash, sendInProcess } from '../../../support/events.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

// Release 0.2.0 wrote these for four commands in /srv/shop, a folder that need not exist.
const STORED = join(ROOT, 'test/releases/0.2.0/approvals');
const PROJECT = '/srv/shop';
const [folder] = readdirSync(STORED);

/** The files are kept without their extension, so that no formatter rewrites them. */
function install(box, name) {
  for (const id of readdirSync(join(STORED, folder)))
    box.write(join(box.state, 'approvals', name, `${id}.json`), box.read(join(STORED, folder, id)));
}

test.each([
  ['terraform destroy', 'pass'],
  ['git push origin HEAD:main', 'pass'],
  ['npm publish', 'pass'],
  ['terraform destroy -target=db', 'ask'],
  ['git push origin main', 'deny'],
  ['cat .env', 'deny'],
])("0.2.0's approvals cover only the command that they record: `%s` gets %s", async (command, expected) => {
  const box = sandbox();
  install(box, folder);
  const [record] = readdirSync(join(STORED, folder));
  vi.useFakeTimers({ toFake: ['Date'], now: JSON.parse(box.read(join(STORED, folder, record))).time });
  onTestFinished(() => vi.useRealTimers());
  const options = { only: ['push-guard', 'env-guard', 'bash-guard'], env: { CLAUDE_PROJECT_DIR: PROJECT } };
  expect((await sendInProcess(box, { ...bash(command), cwd: PROJECT }, options)).decision).toBe(expected);
});

test('they stay listed, and one that records no command needs renewal', async () => {
  const box = sandbox();
  install(box, digest(box.project));
  const { stdout } = await belay(box, 'allow');
  expect(stdout).toMatch(/ always .*destroy-data for `terraform destroy`/);
  const [, id] = /^(\w{8}) +needs renewal .*show-secret for this use of \.env/m.exec(stdout);
  expect(await belay(box, ['allow', id, '--always'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('needs renewal'),
  });
  expect(await belay(box, ['allow', id, '--revoke'])).toMatchObject({ code: 0 });
});
