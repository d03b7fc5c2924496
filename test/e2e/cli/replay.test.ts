import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, runClaude } from '../../support/claude.ts';
import { belay } from '../../support/cli.ts';
import { githubToken } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

/** Writes a transcript of Bash calls, none of which was ever run. */
function writeTranscript(box, cwd, name, commands) {
  const lines = commands.map((command) => {
    const message = { content: [{ type: 'tool_use', id: command, name: 'Bash', input: { command } }] };
    return JSON.stringify({ type: 'assistant', message, cwd, sessionId: name, timestamp: '2026-05-01T10:00:00.000Z' });
  });
  const file = join(box.home, '.claude/projects', cwd.replace(/[^a-z0-9]/gi, '-'), `${name}.jsonl`);
  box.write(file, `{"type":"summary"}\n{"tool_use":\n${lines.join('\n')}\n`);
}

const subjects = async (box, args = 'replay --json') => (await belay(box, args)).entries().map((stop) => stop.subject);

test("finds the calls in real Claude Code's transcript, and writes nothing", async () => {
  const box = sandbox();
  const turns = [call('Bash', { command: 'ls' }), call('Read', { file_path: box.path('.env') })];
  await runClaude(box, turns, { plugins: [] });
  const { stdout } = await belay(box, 'replay');
  expect(stdout).toMatch(/deny +\[env-guard\/\S+\] Read \.env\n/);
  expect(stdout).toContain('1 of 2 calls in 1 transcript');
  expect(box.exists(box.state)).toBe(false);
});

test("marks the verdicts that rest on today's git state", async () => {
  const box = sandbox();
  writeTranscript(box, box.project, 'one', ['git reset --hard', 'rm -rf src', 'cat .env', 'git push origin main']);
  const stops = (await belay(box, 'replay --json')).entries();
  expect(stops.map(({ verdict, restsOnGit }) => [verdict, restsOnGit])).toEqual([
    ['ask', true],
    ['ask', true],
    ['deny', false],
    ['deny', false],
  ]);
});

test('takes subagents, subfolders and worktrees, each call once, and no other project', async () => {
  const box = sandbox({ setup: 'git worktree add -q ../fix -b fix' });
  const read = (mark) => `cat ~/.netrc # ${mark}`;
  writeTranscript(box, box.project, 'one', [read('main')]);
  writeTranscript(box, box.project, 'resumed', [read('main')]);
  writeTranscript(box, box.project, 'one/subagents/agent-1', [read('agent')]);
  writeTranscript(box, box.path('apps/api'), 'two', [read('below')]);
  writeTranscript(box, box.path('../fix'), 'three', [read('worktree')]);
  writeTranscript(box, `${box.project}-api`, 'four', [read('sibling')]);
  expect((await subjects(box)).sort()).toEqual(['agent', 'below', 'main', 'worktree'].map(read));
  expect(await subjects(box, 'replay --json --since 2026-05-03')).toEqual([]);
});

test('tries a named guard alone, although it is off', async () => {
  const box = sandbox();
  await belay(box, 'new mine');
  box.write('pnpm-lock.yaml', '');
  await belay(box, 'off');
  writeTranscript(box, box.project, 'one', ['npm install', 'cat .env']);
  expect(await subjects(box, 'replay --json mine')).toEqual(['npm install']);
  expect(await subjects(box, 'replay --json env-guard')).toEqual(['cat .env']);
  expect((await belay(box, 'replay')).code).toBe(2);
});

test("includes a project's own guard once it is approved", async () => {
  const box = sandbox();
  await belay(box, 'new mine');
  box.write('pnpm-lock.yaml', '');
  writeTranscript(box, box.project, 'one', ['npm install']);
  expect(await subjects(box, 'replay --json')).toEqual([]);
  await belay(box, 'trust --yes');
  expect(await subjects(box, 'replay --json')).toEqual(['npm install']);
});

test('masks the secrets that it finds', async () => {
  const box = sandbox();
  writeTranscript(box, box.project, 'one', [`deploy --token ${githubToken()}`]);
  const { stdout } = await belay(box, 'replay --json');
  expect(stdout).toContain('secrets-scan/');
  expect(stdout).not.toContain(githubToken());
});
