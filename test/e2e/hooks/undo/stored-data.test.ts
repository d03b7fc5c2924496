import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digest } from '../../../../src/lib/text.ts';
import { belay } from '../../../support/cli.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';
import { treeOf } from '../../../support/undo.ts';

// project/ and objects/ are the store that release 0.2.0 wrote around calls.txt, with the paths replaced. Never make
// them anew. It holds two turns with an undo and a redo between them, and its last call is still open.

const FIXTURE = join(ROOT, 'test/releases/0.2.0/undo');
const stored = (name) => readFileSync(join(FIXTURE, name), 'utf8');
const TIME = /\b1799089\d{6}\b/g;
const LAST_TIME = 1799089066000;

/** The calls are run again without hooks, and the store's times are moved so that it ends now. */
function upgraded() {
  const box = sandbox();
  const project = join(box.home, 'shop');
  box.sh(`mkdir '${project}'; cd '${project}'\n${stored('setup.sh')}`);
  const start = treeOf(project);
  box.sh(`umask 022\n${stored('calls.txt')}`, project);
  const [store, shift] = [join(box.state, 'undo/v1'), Date.now() - LAST_TIME];
  cpSync(join(FIXTURE, 'objects'), join(store, 'objects'), { recursive: true });
  for (const name of readdirSync(join(FIXTURE, 'project'), { recursive: true }).filter((each) => /\.txt$/.test(each))) {
    const text = stored(join('project', name)).replaceAll('/home/user/shop', project);
    box.write(
      join(store, 'projects', digest(project), name.replace(/\.txt$/, '')),
      text.replace(TIME, (time) => Number(time) + shift),
    );
  }
  return { box, project, start, undo: (args) => belay(box, `undo ${args}`, { cwd: project }) };
}

test('a store that 0.2.0 wrote lists every step, and restores every file, folder and commit', async () => {
  const { box, project, start, undo } = upgraded();
  const end = treeOf(project);
  const steps = (await undo('--list --json')).entries();
  expect(steps.map(({ tool }) => tool).join(' ')).toBe('Bash Bash Bash undo redo Bash Bash Bash');
  box.sh('git reflog expire --expire=now --all; git gc -q --prune=now', project);

  const { code, stdout } = await undo(`--to ${steps[0].id}`);
  expect([code, treeOf(project)]).toEqual([0, start]);
  expect(box.sh('stat -c %a notes; ls -d notes/empty', project)).toBe('700\nnotes/empty\n');
  box.sh(/git branch spike \w+/.exec(stdout)[0], project);
  expect(box.sh('git show spike:src/spike.txt', project)).toBe('spike\n');
  await undo('--redo');
  expect(treeOf(project)).toEqual(end);
});

test('its turns are still turns', async () => {
  const { project, undo } = upgraded();
  expect((await undo('--turn')).stdout).toContain('Undid 3 calls');
  expect(Object.keys(treeOf(project))).toEqual(expect.arrayContaining(['run.sh', 'new.txt']));
});
