import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { gitStateOf, guardedSession, hidden, treeOf } from '../../../support/undo.ts';

// Random sessions, held to undo's three promises:
// 1. A call that removes or replaces a file passes only once there is a copy, and a call that changes files leaves a step.
// 2. A restore loses nothing, removes nothing that is older than the call, and leaves git and the files in agreement.
// 3. An only copy goes last.
// Every file has a content of its own, so a content stands for a piece of work wherever it is moved.

/** The limit for one file is 4 KB, and a small store holds ten of the database's versions. */
const [LARGE, DATABASE] = [6000, 3000];
const SETTINGS = { maxFileMegabytes: 0.004 };
const SMALL_STORE = { ...SETTINGS, maxStoreMegabytes: 0.06 };

const SETUP = `printf 'output\\n*.bin\\n*.db\\n' >> .gitignore; mkdir -p t/lib output/runs ../inbox/data
  for name in t/a t/b t/lib/c; do echo "committed $name" > $name; done; git add -A; git commit -qm Files
  git switch -qc side; echo theirs > t/a; echo theirs too > t/mate; git add -A; git commit -qm Side; git switch -q feature
  echo ours > t/a; git commit -qam Ours; git worktree add -q -b other ../wt
  for name in t/b t/new output/runs/model ../wt/t/a ../wt/t/new ../inbox/data/set; do echo "mine $name" >> $name; done
  for name in large.bin output/large.bin; do yes $name | head -c ${LARGE} > $name; done; sleep 0.05`;

const path = fc.constantFrom(
  't/a',
  't/b',
  't/new',
  't/lib',
  'output',
  'output/runs',
  'large.bin',
  'moved',
  '../wt/t/a',
  '../wt/t/new',
);
const fileCommand = fc.oneof(
  path.map((to) => `echo N > ${to}`),
  path.map((to) => `rm -rf ${to}`),
  fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
  path.map((to) => `mv ${to} ${to}.N && echo N > ${to}`),
);
const gitCommand = fc.constantFrom(
  ...['add -A', 'commit -qam N', 'stash -qu', 'stash pop -q', 'switch -q side', 'switch -qc N', 'reset -q --hard'],
  ...['merge -q side', 'rebase -q --autostash side', 'mv t/lib t/N', 'push -q origin HEAD', '-C ../wt commit -qam N'],
);
const action = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ command: fileCommand, how: fc.constantFrom('plain', 'plain', 'hidden', 'background') }),
  },
  { weight: 3, arbitrary: fc.record({ command: gitCommand.map((args) => `git ${args}`), how: fc.constant('plain') }) },
);
const usersWork = fc.record({
  command: fc.constantFrom('echo N >> t/b', 'echo N > N.txt', 'mv ../inbox/data N', 'git commit -qam N'),
  when: fc.constantFrom('during', 'after'),
});
const step = fc.record({ action, user: fc.option(usersWork, { freq: 2 }), endsTurn: fc.boolean() });
const restoreCommand = fc.record({ how: fc.constantFrom('last', 'turn', 'to', 'id', 'path'), pick: fc.nat(), path });

/** Another worktree is watched once a call runs in it. */
const asScript = (line) => (line.includes('../wt') ? `cd ../wt; ${hidden(`cd ../shop; ${line}`)}` : hidden(line));

const hashOf = (algorithm, ...parts) => createHash(algorithm).update(Buffer.concat(parts)).digest('hex');
const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile());

class Model {
  /** Each call that changed something, with the state before it. */
  points = [];
  /** The last call that the user's own work, a script's loss or a background command makes inexact. */
  inexactAt = -1;
  /** What the user made or brought in, other than by editing a file. */
  usersFiles = [];

  constructor(isSmall) {
    this.box = sandbox({ setup: SETUP });
    this.box.settings({ undo: isSmall ? SMALL_STORE : SETTINGS });
    this.agent = guardedSession(this.box);
    this.trees = [this.box.project, this.box.path('../wt')];
  }

  state() {
    return {
      files: this.trees.map((tree) => treeOf(tree)),
      git: this.trees.map((tree) => gitStateOf(this.box, tree, '-sb -uno').replace(/\.\.\..*/, '')),
    };
  }

  contents() {
    const files = this.trees.flatMap((tree) => Object.keys(treeOf(tree)).map((name) => join(tree, name)));
    return new Map(files.map((file) => [readFileSync(file, 'latin1'), file]));
  }

  /** Those of some contents that are no longer in a file, in the store or in git. */
  lostOf(contents) {
    const now = this.contents();
    const gone = [...contents].filter(([text]) => !now.has(text));
    const copies = new Set(filesIn(join(this.box.state, 'undo')).map((file) => hashOf('sha256', readFileSync(file))));
    const inGit = gone.length > 0 ? this.box.sh('git cat-file --batch-check --batch-all-objects') : '';
    return gone.filter(([text]) => {
      const bytes = Buffer.from(text, 'latin1');
      return (
        !copies.has(hashOf('sha256', bytes)) &&
        !inGit.includes(hashOf('sha1', Buffer.from(`blob ${bytes.length}\0`), bytes))
      );
    });
  }

  async play({ action: { command, how }, user, endsTurn }, index) {
    const { agent } = this;
    const line = `(${command.replaceAll('N', `agent${index}`)}) 2>/dev/null || true`;
    const usersLine = user ? `(${user.command.replaceAll('N', `user${index}`)}) >/dev/null 2>&1 || true` : '';
    const [before, contents] = [this.state(), this.contents()];
    const call = `: ${index}; ${how === 'hidden' ? asScript(line) : line}`;
    if (how === 'background') await agent.attemptInBackground(call);
    else await agent.attempt(call, user?.when === 'during' ? usersLine : '');

    // What the user adds to is not lost.
    const lost = this.lostOf(contents).filter(
      ([, file]) => !(usersLine.includes('>>') && user.when === 'during' && file.endsWith('t/b')),
    );
    // Only a script may take what is over the limit, and the user was told of that file beforehand.
    expect(
      lost.filter(([text]) => how !== 'hidden' || text.length < LARGE).map(([, file]) => file),
      line,
    ).toEqual([]);
    const hasChanged = JSON.stringify(before) !== JSON.stringify(this.state());
    if (hasChanged) this.points.push({ index, before, needsStep: user?.when !== 'during' });
    if (user?.when === 'after') await agent.meanwhile(usersLine);
    if (user || how === 'background' || lost.length > 0) this.inexactAt = index;
    if (user?.when === 'after' && /txt$/.test(user.command)) this.usersFiles.push(`user${index}\n`);
    if (user?.command.includes('inbox') && this.box.exists(`user${index}/set`))
      this.usersFiles.push('mine ../inbox/data/set\n');
    if (endsTurn) await agent.stop().then(() => agent.prompt(`Prompt ${index}`));
  }

  /** A database that changes with every call fills the store several times over. */
  async churn() {
    for (let version = 0; version < 40; version++)
      await this.agent.run(`yes ${version} | head -c ${DATABASE} > dev.db`);
    this.inexactAt = Number.POSITIVE_INFINITY;
  }

  async restore({ how, pick, path }, calls) {
    const { box } = this;
    const call = calls[pick % calls.length];
    const args = { last: [], turn: ['--turn'], to: ['--to', call.id], id: [call.id], path: [path] }[how];
    const [before, contents] = [this.state(), this.contents()];
    const { code, stdout, stderr } = await belay(box, ['undo', ...args]);
    const [after, about] = [this.state(), `undo ${args.join(' ')}\n${stdout}${stderr}`];

    expect(code, about).toBeLessThan(2);
    expect(this.lostOf(contents), about).toEqual([]);
    const kept = this.contents();
    expect(
      this.usersFiles.filter((text) => contents.has(text) && !kept.has(text) && !this.isCommitted(text)),
      about,
    ).toEqual([]);
    if (/^Nothing was changed|^There is nothing/.test(stdout)) return expect(after, about).toEqual(before);
    if (how === 'path') expect(after.git.map(refsOf), about).toEqual(before.git.map(refsOf));
    const point = this.points.find(({ index }) => index >= indexOf(call));
    if (how === 'to' && point && indexOf(call) > this.inexactAt)
      expect([code, after], about).toEqual([0, point.before]);
    const tree = Number(call.subject.includes('-C ../wt'));
    if (how === 'to' && point && code === 0 && call.git?.some((phrase) => phrase.includes('goes to')))
      expect(refsOf(after.git[tree]), about).toEqual(refsOf(point.before.git[tree]));

    const redo = await belay(box, 'undo --redo');
    expect(this.state(), `${about}\nredo\n${redo.stdout}${redo.stderr}`).toEqual(before);
  }

  /** A file that a commit or a stash has taken comes and goes with that. */
  isCommitted(text) {
    const id = hashOf('sha1', Buffer.from(`blob ${text.length}\0${text}`));
    return this.box.sh('git cat-file --batch-check --batch-all-objects').includes(id);
  }
}

const indexOf = ({ subject }) => Number(subject.split(/[ ;]/)[1]);
const refsOf = (gitState) => gitState.match(/^(?:## .*|\w{40})$/gm);

test('a call passes only with a copy, and no restore loses work or leaves a trap', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 3, maxLength: 6 }),
    fc.array(restoreCommand, { minLength: 1, maxLength: 2 }),
    async (steps, restores) => {
      const model = new Model(false);
      await model.agent.prompt();
      for (const [index, each] of steps.entries()) await model.play(each, index);
      await model.agent.stop();
      const calls = (await belay(model.box, 'undo --list --json')).entries();
      const needed = model.points.flatMap(({ index, needsStep }) => (needsStep ? index : []));
      expect(calls.map(indexOf)).toEqual(expect.arrayContaining(needed));
      const first = {
        how: 'to',
        pick: Math.max(
          0,
          calls.findIndex((call) => indexOf(call) > model.inexactAt),
        ),
      };
      for (const each of calls.length > 0 ? [first, ...restores] : []) await model.restore(each, calls);
    },
  );
  await fc.assert(property, { ...propertyRuns(6), endOnFailure: true });
}, 0);

test('in a small store, the only copy of what was removed outlasts the versions of a database', async () => {
  const removal = path.map((to) => `rm -rf ${to}`);
  const action = fc.record({ command: removal, how: fc.constantFrom('plain', 'hidden') });
  const property = fc.asyncProperty(fc.array(action, { minLength: 3, maxLength: 4 }), async (actions) => {
    const model = new Model(true);
    const start = model.contents();
    await model.agent.prompt();
    for (const [index, each] of actions.entries()) await model.play({ action: each }, index);
    await model.churn();
    await model.agent.stop();
    expect(model.lostOf(start).filter(([text]) => text.length < LARGE)).toEqual([]);
    const copies = filesIn(join(model.box.state, 'undo/v1/objects'));
    expect(copies.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(
      SMALL_STORE.maxStoreMegabytes * 2 ** 20,
    );
  });
  await fc.assert(property, { ...propertyRuns(1), endOnFailure: true });
}, 0);
