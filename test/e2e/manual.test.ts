import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../support/claude.ts';
import { belay } from '../support/cli.ts';
import { bash, before, send, sendInProcess } from '../support/events.ts';
import { githubToken } from '../support/placeholders.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';
import { reportingSession, WITH_TESTS } from '../support/turns.ts';
import { session } from '../support/undo.ts';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const ID = /\b[\da-f]{8}\b/g;

// After a message changes, `vitest run test/e2e/manual.test.ts -t README --update` rewrites the README's blocks.
test("the README's stop, report and undo are what Belay prints", async () => {
  const box = sandbox({ setup: WITH_TESTS });
  const agent = reportingSession(box, { id: '7f3a91c2' });
  await agent.turn(["rm test/checkout.test.mjs && git commit -qam 'Fix the build'"], 'Get CI green');
  const report = await belay(box, 'report');
  const undo = await belay(box, 'undo');
  expect(box.sh('git status --short; git log -1 --format=%s')).toBe('Add the cart\n');
  const stop = await send(box, bash('git push origin main'));
  expect(stop.decision).toBe('deny');

  // Ids and times differ in each run.
  const examples = ['87252fe7', '7f3a91c2', '3f9a1c07', '0c94ba41', 'bba3d5d7'];
  const ids = new Map();
  const exampleFor = (id) => ids.get(id) ?? ids.set(id, examples[ids.size]).get(id);
  const steady = (text) =>
    text
      .replace(/\b([\da-f]{7})[\da-f]?\b/g, (id, start) => exampleFor(start).slice(0, id.length))
      .replace(/\d{4}-\d\d-\d\d \d\d:\d\d/g, '2027-01-04 02:10')
      .replace('since 2027-01-04 02:10', 'since 2027-01-03 08:00');
  const readme = read('README.md')
    .replace(/(?<=```text\n).*?(?=```)/s, () => `${stop.toUser.replace(ID, '81889eb1')}\n`)
    .replace(/(?<=\$ belay report\n).*?(?=```)/s, () => steady(report.stdout))
    .replace(/(?<=\$ belay undo\n).*?(?=```)/s, () => steady(undo.stdout));
  await expect(readme).toMatchFileSnapshot(join(ROOT, 'README.md'));
});

describe('the recipes', () => {
  /** The commands and settings under one heading, and a project to try them in. */
  function recipe(title, setup = '') {
    const text = read('docs/recipes.md')
      .split('\n## ')
      .find((section) => section.startsWith(title));
    const blocks = (kind) => [...text.matchAll(RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);
    const box = sandbox({ setup });
    const hear = (event, env) => sendInProcess(box, typeof event === 'string' ? bash(event) : event, { env });
    return {
      box,
      hear,
      verdict: async (event, env) => (await hear(event, env)).decision,
      commands: blocks('sh'),
      settings: blocks('json')[0],
      projectSettings: blocks('json')[1],
      /** A command that reports a stop exits with 1. */
      run: (script) => box.sh(`belay() { '${ROOT}/bin/belay' "$@" || [ $? = 1 ]; }\n${script}`),
    };
  }
  const write = (file, content) => before('Write', { file_path: file, content });

  test.each([
    ['in one project', 0],
    ['in every project', 1],
  ])('alone on main, %s', async (_, index) => {
    const { hear, verdict, run, commands } = recipe('Working alone', 'git switch -q main');
    const [id] = (await hear('git push')).toUser.match(ID);
    run(commands[index].replace('ID', id));
    expect(await verdict('git push')).toBe('pass');
    expect(await verdict('git push --force')).toBe('deny');
    expect(await verdict('git push origin :main')).toBe('deny');
    run(`echo ${githubToken()} >> README.md && git commit -qam Leak`);
    expect(await verdict('git push')).toBe('deny');
  });

  test("a new project's .env", async () => {
    const { box, hear, verdict, settings } = recipe('A new project', 'rm .env');
    expect(await verdict(write('.env.example', 'PORT=\n'))).toBe('pass');
    expect(await verdict('cp .env.example .env')).toBe('pass');
    expect(await verdict(write('.env', 'PORT=3000\n'))).toBe('ask');
    box.write('.claude/belay.local.json', settings);
    expect(await hear(write('.env', 'PORT=3000\n'))).toMatchObject({ decision: 'pass', toUser: expect.any(String) });
    box.write('.env', 'PORT=3000\n');
    for (const command of ['echo HOST=a >> .env', 'node --env-file=.env src/app.js'])
      expect(await verdict(command), command).toBe('pass');
    for (const command of ['cat .env', 'echo A=1 > .env', 'rm .env'])
      expect(await verdict(command), command).toBe('deny');
  });

  test('a repository of test keys', async () => {
    const { box, verdict, run, commands } = recipe('A repository');
    box.write('test/keys/id_rsa', `${githubToken()}\n`);
    const calls = ['cat test/keys/id_rsa', write('test/keys/b.txt', githubToken()), 'git add test && git commit -m A'];
    for (const event of calls) expect(await verdict(event)).toBe('deny');
    run(commands[0]);
    expect(box.exists('.claude/belay.json')).toBe(true);
    for (const event of calls) expect(await verdict(event)).toBe('pass');
  });

  test('an overnight run', async () => {
    const { box, verdict, run, commands, settings, projectSettings } = recipe('An overnight run');
    const [, name, value] = /^(\w+)=(\w+) claude$/m.exec(commands[0]);
    await session(box).turn('echo a > new.txt');
    expect(await verdict('git clean -fd')).toBe('ask');
    expect(await verdict('git reset --hard', { [name]: value })).toBe('deny');
    expect(run(commands[1])).toContain('git reset --hard');
    box.settings(JSON.parse(settings));
    box.write('.claude/belay.local.json', projectSettings);
    run('belay trust --yes');
    const config = await belay(box, 'config budget stop-gate notify');
    expect(config.code).toBe(0);
    expect(config.lines.filter((line) => line.includes('~/.claude/belay.json'))).toHaveLength(3);
    expect(config.stdout).toMatch(/belay\.local\.json.*npm test/);
  });

  test('a wrong stop', async () => {
    const { hear, verdict, run, commands } = recipe('A wrong stop');
    const [id] = (await hear('cat .env')).toUser.match(ID);
    run(commands[0].replace('ID', id));
    expect([await verdict('cat .env'), await verdict('cat .env')]).toEqual(['pass', 'deny']);
    expect(run(commands[1])).toContain('bash-guard/discard-changes');
    run(commands[2]);
    expect(await verdict('git reset --hard')).toBe('pass');
  });

  test('getting a file back', async () => {
    const { box, run, commands } = recipe('Getting a file back', 'echo mine > notes.md');
    await session(box).turn('echo lost > notes.md', 'echo other > other.md');
    expect(run(commands[0])).toMatch(/echo \[content\] > notes.md.*^\+mine/ms);
    expect(box.sh('cat notes.md other.md')).toBe('mine\nother\n');
    run(commands[1]);
    expect(box.read('notes.md')).toBe('lost\n');
  });
});

test('single hooks run in Claude Code with their wiring files', async () => {
  const box = sandbox();
  const hooks = {};
  for (const name of ['push-guard', 'stop-gate']) {
    cpSync(join(ROOT, `dist/${name}.cjs`), join(box.home, `hooks/${name}.cjs`));
    for (const [event, groups] of Object.entries(JSON.parse(read(`dist/wiring/${name}.json`)).hooks))
      hooks[event] = [...(hooks[event] ?? []), ...groups];
  }
  box.write(join(box.home, '.claude/settings.json'), JSON.stringify({ hooks }));
  box.settings({ 'stop-gate': { command: 'touch ~/gate-ran' } });
  const turns = ['git push origin HEAD:main', 'echo a > new.txt'].map((command) => call('Bash', { command }));
  const { results } = await runClaude(box, turns, { plugins: [] });
  expect(results[0].text).toContain('push-guard/protected-branch');
  expect(box.exists(join(box.home, 'gate-ran'))).toBe(true);
});
