import { join } from 'node:path';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { after, prompt, sendInProcess } from '../../../support/events.ts';
import { fill } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { session, treeOf } from '../../../support/undo.ts';

const LIBRARY = `mkdir ~/lib; echo new > a.txt; tar cf a.tar a.txt; echo old > ~/lib/a.txt; echo b > ~/lib/b.txt; gzip ~/lib/b.txt
  echo db > ~/lib/app.db; echo log > ~/lib/app.db-wal`;

function withAddedFolder() {
  const box = sandbox({ setup: LIBRARY });
  Object.assign(box.env, { CLAUDE_PID: '7', BELAY_ADDED_FOLDERS: '7:["~/lib"]' });
  return box;
}

test.each([
  'gzip ~/lib/a.txt',
  'gunzip ~/lib/b.txt.gz',
  'tar -xf a.tar -C ~/lib',
  'cat a.tar | (cd ~/lib && tar xf -)',
  "cp a.txt ~/lib/app.db && node -e \"fs.rmSync(os.homedir() + ['/lib/app.db', 'wal'].join('-'))\"",
])('undo takes back %s outside the project', async (command) => {
  const box = sandbox({ setup: LIBRARY });
  const tree = () => treeOf(join(box.home, 'lib'));
  const start = tree();
  await session(box).turn(command);
  expect(tree()).not.toEqual(start);
  await belay(box, 'undo');
  expect(tree()).toEqual(start);
});

test("a program's changes in an added folder are reported and undone with the project's", async () => {
  const box = withAddedFolder();
  const trees = () => [treeOf(box.project), treeOf(join(box.home, 'lib'))];
  const start = trees();
  const { toUser } = await session(box).turn(
    'rm a.tar; cd ~/lib && rm app.db && node -e "fs.rmSync(fs.readdirSync(\'.\')[0])"',
  );
  const end = trees();
  expect(toUser).toContain('lib/a.txt');
  await belay(box, 'undo');
  expect(trees()).toEqual(start);
  await belay(box, 'undo --redo');
  expect(trees()).toEqual(end);
});

test("the values of an added folder's env file are hidden", async () => {
  const box = withAddedFolder();
  const value = fill('{{alnum:24}}', box);
  box.sh(`echo SIGNING_SECRET=${value} > ~/lib/.env`);
  await sendInProcess(box, prompt('Go.'), { only: ['redact'] });
  const event = after('Bash', { command: 'npm start' }, { stdout: `Started with ${value}`, stderr: '' });
  const reply = JSON.stringify((await sendInProcess(box, event, { only: ['redact'] })).reply);
  expect(reply).toContain('Started with');
  expect(reply).not.toContain(value);
});
