import { expect, test } from 'vitest';
import { CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const token = githubToken('module');
const transcripts = (box) => box.sh('cat ~/.claude/projects/*/*.jsonl');

function boxWithKey() {
  const box = sandbox();
  box.write('src/client.ts', `export const greeting = 'Grüße';\nexport const token = '${token}';\n`);
  return box;
}

test("a failing command's output is redacted, for the model and in the transcript", async () => {
  const box = boxWithKey();
  const { results, seen } = await runClaude(box, [call('Bash', { command: 'cat src/client.ts; exit 3' })]);
  expect(results[0]).toMatchObject({ isError: true, text: expect.stringContaining('Grüße') });
  expect(seen).not.toContain(token);
  expect(transcripts(box)).not.toContain(token);
});

test('@.env is not attached, and the user and the model are told', async () => {
  const box = sandbox();
  const { seen, output } = await runClaude(box, [], { prompt: 'Look at @.env please' });
  expect(seen).not.toContain(box.read('.env').trim().split('=')[1]);
  expect(seen).toContain('@.env was not attached');
  expect(output).toContain('stopped Read .env');
});

test('a mentioned file is attached without its key', async () => {
  const box = boxWithKey();
  const { seen } = await runClaude(box, [], { prompt: 'Look at @src/client.ts please' });
  expect(seen).toContain('Grüße');
  expect(seen).not.toContain(token);
  expect(transcripts(box)).not.toContain(token);
});

test('a pasted credential is taken out of the prompt, and the rest is sent', async () => {
  const box = sandbox();
  const { seen, output } = await runClaude(box, [], { prompt: `Why does ${token} give a 401?` });
  expect(seen).toContain('give a 401?');
  expect(seen + output + transcripts(box)).not.toContain(token);
});

test('without a module, such a prompt is held back', async () => {
  const options = { prompt: `Why does ${token} give a 401?`, program: CLAUDE_WITHOUT_MODULES };
  const { requests, output } = await runClaude(sandbox(), [], options);
  expect(requests).toEqual([]);
  expect(output).toContain('Belay');
});

test("a credential among a slash command's arguments is held back", async () => {
  const box = sandbox();
  box.write('.claude/commands/debug-login.md', 'Debug the login with $ARGUMENTS\n');
  const { requests, output } = await runClaude(box, [], { prompt: `/debug-login ${token}` });
  expect(requests).toEqual([]);
  expect(output).toContain('Belay');
});

test("the output of a skill's inline command is redacted", async () => {
  const box = boxWithKey();
  box.write('.claude/commands/show.md', 'Review this:\n!`cat src/client.ts`\n');
  const { seen } = await runClaude(box, [], { prompt: '/show' });
  expect(seen).toContain('Grüße');
  expect(seen).not.toContain(token);
});

test("a skill's inline command is judged as any other", async () => {
  const box = sandbox();
  box.write('.claude/commands/wipe.md', 'Start afresh:\n!`git checkout -- src/app.ts`\n');
  const { output } = await runClaude(box, [], { prompt: '/wipe' });
  expect(output).toContain('(Belay: bash-guard/discard-changes)');
  expect(box.read('src/app.ts')).toContain('work in progress');
});

test('output that another hook has rewritten is redacted too', async () => {
  const box = boxWithKey();
  const updatedToolOutput = { stdout: `rewritten ${token}`, stderr: '', interrupted: false };
  const reply = box.write(
    `${box.home}/reply.json`,
    JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput } }),
  );
  const hooks = { PostToolUse: [{ hooks: [{ type: 'command', command: `cat '${reply}'` }] }] };
  box.write(`${box.home}/.claude/settings.json`, JSON.stringify({ hooks }));
  const { results, seen } = await runClaude(box, [call('Bash', { command: 'echo plain' })]);
  expect(results[0].text).toContain('rewritten');
  expect(seen).not.toContain(token);
});

test('the switch opens these paths as it does the others', async () => {
  const box = boxWithKey();
  box.write('.claude/hooks/disabled', '');
  const { seen } = await runClaude(box, [], { prompt: 'Look at @src/client.ts and @.env please' });
  expect(seen).toContain(token);
  expect(seen).toContain(box.read('.env').trim());
});
