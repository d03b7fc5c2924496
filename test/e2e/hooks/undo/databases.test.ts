import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { session, treeOf } from '../../../support/undo.ts';

const python = (sql) => `import os, sqlite3, sys
db = sqlite3.connect('app.db', isolation_level=None)
db.executescript('pragma journal_mode=wal; ${sql}')`;
const ROWS = 'create table t(n); insert into t values (1), (2), (3)';

function project() {
  const box = sandbox({ setup: "echo 'app.db*' >> .gitignore" });
  /** A script outside the project, so that only a snapshot covers what it does. */
  const script = (name, sql, end = '') => `python3 ${box.write(`../${name}.py`, `${python(sql)}\n${end}\n`)}`;
  const rows = () =>
    box.sh(
      script(
        'read',
        '',
        "print(db.execute('pragma integrity_check').fetchone()[0], db.execute('select count(*) from t').fetchone()[0])",
      ),
    );
  return { box, script, rows, agent: session(box) };
}

/** Holds the database open with its rows still in the log, until the returned function is called. */
async function serve(box, script) {
  const server = spawn(
    'sh',
    ['-c', `exec ${script('server', ROWS, "print('ready', flush=True); sys.stdin.read(); db.close()")}`],
    {
      cwd: box.project,
      env: box.env,
    },
  );
  onTestFinished(() => server.kill());
  await once(server.stdout, 'data');
  return () => once(server.stdin.end() && server, 'close');
}

test('an open database is not restored, and once it is closed it comes back with its log', async () => {
  const { box, script, rows, agent } = project();
  const close = await serve(box, script);
  await agent.turn(script('wipe', 'delete from t'));
  const end = treeOf(box.project);
  for (const args of ['undo', 'undo app.db', 'undo app.db-wal']) {
    expect(await belay(box, args)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/app.db is open in python/),
    });
    expect(treeOf(box.project)).toEqual(end);
  }
  // Closing moves the log into the database, which is no edit.
  await close();
  expect((await belay(box, 'undo')).code).toBe(0);
  expect(rows()).toBe('ok 3\n');
});

test('a database that was written to since is left whole, until it is named', async () => {
  const { box, script, rows, agent } = project();
  const close = await serve(box, script);
  await agent.turn(script('wipe', 'delete from t'));
  await agent.meanwhile(script('add', 'insert into t values (9)'));
  await close();
  const { stdout } = await belay(box, 'undo');
  expect(stdout).toContain('app.db: it was edited since');
  expect(stdout).not.toMatch(/-wal|-shm/);
  expect((await belay(box, 'undo app.db')).code).toBe(0);
  expect(rows()).toBe('ok 3\n');
});

test.each(['undo', 'undo app.db', 'undo app.db-wal'])(
  '%s brings back a database whose rows were in its log',
  async (args) => {
    const { box, script, rows, agent } = project();
    box.sh(script('crash', ROWS, 'os._exit(0)'));
    await agent.turn(script('wipe', 'delete from t', 'db.close()'));
    expect((await belay(box, args)).code).toBe(0);
    expect(['app.db-wal', 'app.db-shm'].filter(box.exists)).toEqual(['app.db-wal']);
    expect(rows()).toBe('ok 3\n');
  },
);

test('a later log is not left beside a restored database', async () => {
  const { box, script, rows, agent } = project();
  box.sh(script('make', ROWS, 'db.close()'));
  await agent.turn(script('wipe', 'delete from t; vacuum', 'db.close()'));
  await agent.meanwhile(script('crash', 'insert into t values (9)', 'os._exit(0)'));
  expect((await belay(box, 'undo')).stdout).toContain('app.db: it was edited since');
  await belay(box, 'undo app.db');
  expect(box.exists('app.db-wal')).toBe(false);
  await belay(box, 'undo --redo');
  expect(rows()).toBe('ok 1\n');
});
