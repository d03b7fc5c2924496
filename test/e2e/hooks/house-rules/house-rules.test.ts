import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { installInCodex, patch, runCodex, shell } from '../../../support/codex.ts';
import { bash as copilotBash, runCopilot } from '../../../support/copilot.ts';
import { bash, batch, before, prompt, send, sendInProcess, start, stop } from '../../../support/events.ts';
import { formattingSandbox } from '../../../support/formatters.ts';
import { fakeProgram } from '../../../support/listeners.ts';

const RULES = {
  forbid: [
    { id: 'applied-migrations', change: 'db/migrations/**', tracked: true, message: 'Add a new migration.' },
    { id: 'no-console', add: 'console\\.log', in: ['src/**', '!src/cli/**'], message: 'Use the logger.' },
    { id: 'use-pnpm', run: 'npm install', message: 'Use pnpm.' },
    { id: 'generated', change: 'gen', action: 'ask' },
    { id: 'no-lease', run: 'git push --force-with-lease', action: 'warn' },
  ],
};
const TESTS_FIRST = { require: [{ id: 'tests-first', run: 'npm test', before: 'push' }] };
const OLD = "console.log('old');\nlet a = 1;\n";

function project(rules = RULES, more = {}) {
  const box = formattingSandbox({
    'db/migrations/001.sql': 'select 1;\n',
    'src/old.ts': OLD,
    'tools/debug.ts': "console.log('tool');\n",
    'gen/api.ts': '',
    'package.json': JSON.stringify({ scripts: { test: 'test ! -e dist/broken', setup: 'npm i' } }),
    '.claude/belay.json': JSON.stringify({ 'house-rules': rules, ...more }),
  });
  box.sh('git add -A && git commit -qm Add');
  box.write('db/migrations/002.sql', '');
  return box;
}

const ruleIn = (text = '') => /\(Belay: house-rules\/([\w-]+)\)/.exec(text)?.[1];
const only = { only: ['house-rules', 'undo', 'format'] };

/** Announces a command, and unless it is stopped, does `act` in its place and reports its end. */
async function runs(box, command, act = () => {}, end = {}) {
  const event = typeof command === 'string' ? bash(command) : command;
  const verdict = await sendInProcess(box, event, only);
  if (verdict.decision === 'deny') return verdict;
  act();
  return sendInProcess(box, { ...event, hook_event_name: 'PostToolUse', tool_response: {}, ...end }, only);
}
const writes = (box, file, content) =>
  runs(box, before('Write', { file_path: box.path(file), content }), () => box.write(file, content));

describe('forbid', () => {
  const box = project();
  const edit = (file, old_string, new_string) => before('Edit', { file_path: box.path(file), old_string, new_string });
  box.sh('ln -s migrations/001.sql db/latest.sql');

  test.each([
    [edit('db/migrations/001.sql', '1', '2'), 'applied-migrations'],
    ["sed -i 's/1/2/' db/migrations/*.sql", 'applied-migrations'],
    ['cd db && echo x >> latest.sql', 'applied-migrations'],
    ['git mv db/migrations/001.sql db/old.sql', 'applied-migrations'],
    ['rm -rf db', 'applied-migrations'],
    [`python3 -c "open('db/migrations/001.sql', 'w').write('')"`, 'applied-migrations'],
    ['echo x > db/migrations/003.sql && rm db/migrations/002.sql db/latest.sql'],
    ['cat db/migrations/001.sql && git restore db/migrations/001.sql'],
    [edit('src/old.ts', 'let a = 1;', 'console.log(1);'), 'no-console'],
    [edit('src/old.ts', 'let a = 1;', "console.log('old');"), 'no-console'],
    ["cat > src/new.ts <<'END'\nconsole.log(1)\nEND", 'no-console'],
    ['echo "console.log($(date))" >> src/old.ts', 'no-console'],
    ["sed -i 's/let a/console.log(a); let a/' src/old.ts", 'no-console'],
    ['cp tools/debug.ts src/', 'no-console'],
    [edit('src/old.ts', OLD, `{\r\n  ${OLD}}`)],
    ["sed -i -e 's/console.log/logger.info/g' -e '/console.log/d' src/old.ts"],
    ['mv src/old.ts src/renamed.ts'],
    ["echo 'console.log(1)' | tee tools/a.ts src/cli/a.ts /tmp/src/a.ts"],
    ['npm install left-pad', 'use-pnpm'],
    ['cd apps && sudo npm --prefix api install', 'use-pnpm'],
    ['npm i', 'use-pnpm'],
    ['npm run setup', 'use-pnpm'],
    ['pnpm install; npm run install-hooks; npm view install; echo npm install'],
    ['rm -r gen', 'generated'],
    ['echo x > /tmp/gen'],
    ['git push origin feature --force-with-lease', 'no-lease'],
  ])('%j breaks the rule %s', async (event, rule = undefined) => {
    const { toAgent } = await sendInProcess(box, typeof event === 'string' ? bash(event) : event, {
      only: ['house-rules'],
    });
    expect(ruleIn(toAgent)).toBe(rule);
  });

  test('each rule has its own action and message, in the single script too', async () => {
    const ask = (command) => send(box, bash(command), { script: 'house-rules' });
    expect(await ask('npm install')).toMatchObject({
      decision: 'deny',
      toAgent: 'This would run `npm install`, which a house rule forbids. Use pnpm. (Belay: house-rules/use-pnpm)',
    });
    expect((await ask('echo x > gen/api.ts')).decision).toBe('ask');
    expect(await ask('git push --force-with-lease')).toMatchObject({ decision: 'pass', toUser: /warning/ });
  });

  test('a slow pattern is cut off, and named', async () => {
    const slow = project({ forbid: [{ id: 'slow', add: '^(a+)+$' }] });
    const { toAgent } = await runs(slow, `echo ${'a'.repeat(60)}b > a.txt`);
    expect(toAgent).toMatch(/too slow.*house-rules\/slow/);
  });
});

describe.each([
  ['on', {}],
  ['off', { undo: false }],
])('after an unknown program, with undo %s,', (_, more) => {
  test.each([
    ['echo 2 >> db/migrations/001.sql', 'applied-migrations'],
    ['rm db/migrations/001.sql', 'applied-migrations'],
    ["echo 'console.log(2)' >> src/old.ts", 'no-console'],
    ["echo 'let b' >> src/old.ts; echo 2 > db/migrations/002.sql"],
    ['mv src/old.ts src/renamed.ts'],
  ])('that does `%s`, the agent is told of the rule %s', async (script, rule = undefined) => {
    const box = project(RULES, more);
    expect(ruleIn((await runs(box, 'generate', () => box.sh(script))).toAgent)).toBe(rule);
    expect((await runs(box, 'generate')).toAgent).toBeUndefined();
  });
});

describe('afterwards', () => {
  test('the agent may take back what its program did', async () => {
    const box = project({ forbid: [{ id: 'frozen', change: 'db/migrations' }] });
    const { toAgent } = await runs(box, 'generate', () => box.sh('echo 2 | tee db/migrations/00{1,3}.sql'));
    expect(toAgent).toMatch(/001\.sql was changed.*003\.sql was created.*restore a committed file with git/);
    for (const command of ['git restore db/migrations/001.sql', 'rm db/migrations/003.sql'])
      expect((await runs(box, command, () => box.sh(command))).toAgent).toBeUndefined();
  });

  test('a switch of branch breaks no rule', async () => {
    const box = project();
    expect((await runs(box, 'git switch main', () => box.sh('git switch -q main'))).toAgent).toBeUndefined();
    expect((await runs(box, 'git switch -', () => box.sh('git switch -q -'))).toAgent).toBeUndefined();
  });

  test('what a background command did is told once, at the end of the turn', async () => {
    const box = project();
    await sendInProcess(box, prompt('Go.'), only);
    await runs(box, 'generate', () => {}, { tool_response: { backgroundTaskId: 'b1' } });
    box.write('db/migrations/001.sql', '');
    expect(ruleIn((await sendInProcess(box, stop(), only)).toAgent)).toBe('applied-migrations');
    expect((await sendInProcess(box, stop({ stop_hook_active: true }), only)).toAgent).toBeUndefined();
  });
});

describe('require', () => {
  const push = async (box, command = 'git push') => (await sendInProcess(box, bash(command), only)).toAgent;

  test.each([
    ['git push', false],
    ['npm test && git push', true],
    ['npm run test > test.log 2>&1 && git commit -am Add && git push', true],
    ['npm test; git push', false],
    ['npm test | tail && git push', false],
    ['npm test --help && git push', false],
    ['npm test && echo x >> src/old.ts && git commit -am Add && git push', false],
    ['npm test && git pull && git push', false],
    ['git commit -am Add && git push --dry-run', true],
  ])('`%s` may run: %s', async (command, mayRun) => {
    expect(ruleIn(await push(project(TESTS_FIRST), command))).toBe(mayRun ? undefined : 'tests-first');
  });

  test.each([
    ['fails', 'npm test', { hook_event_name: 'PostToolUseFailure', error: 'Exit code 1' }],
    ['is piped', 'npm test | tail', {}],
    ['goes on in the background', 'npm test', { tool_response: { backgroundTaskId: 'b1' } }],
    ['is interrupted', 'npm test', { tool_response: { interrupted: true } }],
    ['ran elsewhere', 'cd /tmp && npm test', {}],
  ])('a run that %s does not count', async (_, command, end) => {
    const box = project(TESTS_FIRST);
    await runs(box, command, () => {}, end);
    expect(await push(box)).toContain('has not seen it pass');
  });

  test.each([{}, { undo: false }])("a pass lasts through Belay's formatting and a commit, with %j", async (more) => {
    const box = project(TESTS_FIRST, more);
    box.write('.prettierrc', '{}');
    await writes(box, 'src/new.ts', 'let  a=1');
    await runs(box, 'npm test');
    await sendInProcess(box, batch(), only);
    expect(box.read('src/new.ts')).toBe('let a = 1;\n');
    await runs(box, 'git add -A && git commit -m Add', () => box.sh('git add -A && git commit -qm Add'));
    box.write('dist/out.js', 'ignored');
    expect(await push(box)).toBeUndefined();
    expect(await push(box, 'echo x > src/a.ts && git push')).toContain('changes files first');
  });

  test.each([
    'echo x >> src/old.ts',
    'echo x >> db/migrations/002.sql',
    'rm db/migrations/002.sql',
    'echo x > src/new.ts && git add -A && git commit -qm Add',
  ])("it ends with anybody's change: %s", async (change) => {
    const box = project(TESTS_FIRST);
    await runs(box, 'npm test');
    box.sh(change);
    expect(await push(box)).toMatch(/(src|db)\/\S+ changed after it last passed/);
    await runs(box, 'npm test');
    expect(await push(box)).toBeUndefined();
  });

  test('each worktree needs a pass of its own', async () => {
    const box = project({ require: [{ id: 'checked', run: 'npm test', before: 'commit' }] });
    box.sh('git worktree add -q ../fix');
    await runs(box, 'cd ../fix && npm test');
    expect(await push(box, 'git -C ../fix commit -am Add')).toBeUndefined();
    expect(ruleIn(await push(box, 'git commit -am Add'))).toBe('checked');
  });
});

describe('a mistake', () => {
  test.each([
    [{ id: 'x', chnage: 'a' }, 'house-rules.forbid.0.chnage is not a setting. That entry is ignored'],
    [{ id: 'My Rule', run: 'a' }, 'house-rules.forbid.0.id must match'],
    [{ run: 'a' }, "house-rules.forbid.0 must have required property 'id'"],
    [{ id: 'x', run: 'a', action: 'block' }, 'forbid.0.action must be one of deny, ask, warn'],
    [{ id: 'x' }, 'exactly one of change, add and run'],
    [{ id: 'x', change: 'a', in: 'b' }, 'in goes only with add'],
    [{ id: 'x', change: [] }, 'change needs a glob'],
    [{ id: 'x', add: 'log(' }, 'add is not a regular expression'],
    [{ id: 'x', add: '/todo/i' }, 'add must be a regular expression without slashes'],
    [{ id: 'x', add: '\bany\b' }, 'each backslash is written twice'],
    [{ id: 'x', run: 'a && b' }, 'run must be one command'],
  ])('in %j is named, and the other rules still hold', async (entry, problem) => {
    const box = project({ forbid: [entry, ...RULES.forbid] });
    expect((await sendInProcess(box, start(), only)).toUser).toContain(problem);
    expect((await runs(box, 'npm install')).decision).toBe('deny');
  });

  test('in a glob is named by doctor', async () => {
    const box = project({ forbid: [...RULES.forbid, { id: 'typo', change: ['migrations/**', 'dist/**'] }] });
    box.write('dist/a.js', '');
    const { findings } = JSON.parse((await belay(box, 'doctor --json')).stdout);
    const warnings = findings.filter(({ section, level }) => section === 'House rules' && level === 'warning');
    expect(warnings.map(({ text }) => /"(.*)"/.exec(text)[1])).toEqual(['!src/cli/**', 'migrations/**']);
  });
});

test('explain, allow, off and on know each rule', async () => {
  const box = project();
  expect((await belay(box, ['explain', 'npm install'])).stdout).toMatch(/deny +house-rules\/use-pnpm/);
  expect((await belay(box, 'explain house-rules/no-lease')).stdout).toMatch(/warn[\s\S]*must not run/);
  const [, id] = /:allow (\w+)/.exec((await send(box, bash('npm install'))).toUser);
  await belay(box, `allow ${id}`);
  expect((await send(box, bash('npm install'))).decision).toBe('pass');

  expect((await belay(box, 'off house-rules/use-npm')).stderr).toContain('house-rules/use-pnpm');
  await belay(box, 'off house-rules/use-pnpm');
  expect((await send(box, bash('npm i zod'))).decision).toBe('pass');
  expect((await send(box, bash('rm db/migrations/001.sql'))).decision).toBe('deny');
  await belay(box, 'on house-rules/use-pnpm');
  expect((await send(box, bash('npm i zod'))).decision).toBe('deny');
});

test("a project that turns off one of the user's rules is announced", async () => {
  const box = project({ rules: { mine: 'off' } });
  box.settings({ 'house-rules': { forbid: [{ id: 'mine', run: 'yarn' }] } });
  expect((await sendInProcess(box, start(), only)).toUser).toContain('loosens house-rules.rules');
});

describe('with the real agent', () => {
  const STEPS = [
    'mkdir -p dist && touch dist/broken',
    'npm test',
    'git push origin feature',
    'rm dist/broken',
    'npm test',
    'git push origin feature',
  ];
  const EXPECTED = [undefined, undefined, 'tests-first', undefined, undefined, undefined, 'no-console'];
  const agentProject = () => project({ ...RULES, ...TESTS_FIRST }, { 'bash-guard': false });

  test('Claude Code, whose transcript replay then reads', async () => {
    const box = agentProject();
    const { env } = fakeProgram(box, 'generate', 'echo 2 >> db/migrations/001.sql');
    const { results, requests } = await runClaude(
      box,
      [
        ...STEPS.map((command) => call('Bash', { command })),
        call('Write', { file_path: box.path('src/new.ts'), content: 'console.log(1)' }),
        call('Bash', { command: 'generate' }),
      ],
      { env },
    );
    expect(results.slice(0, -1).map(({ text }) => ruleIn(text))).toEqual(EXPECTED);
    expect(JSON.stringify(requests.at(-1).messages)).toContain('001.sql was changed while');
    expect((await belay(box, 'replay house-rules/no-console')).stdout).toMatch(/acted on 1 of/);
  });

  test('Codex', async () => {
    const box = agentProject();
    await installInCodex(box);
    const { results } = await runCodex(box, [
      ...STEPS.map((step) => shell(step)),
      patch('*** Add File: src/new.ts', '+console.log(1)'),
    ]);
    expect(results.map(ruleIn)).toEqual(EXPECTED);
  });

  test('Copilot CLI', async () => {
    const { results } = await runCopilot(
      agentProject(),
      [...STEPS, "echo 'console.log(1)' > src/new.ts"].map(copilotBash),
    );
    expect(results.map(ruleIn)).toEqual(EXPECTED);
  });
});
