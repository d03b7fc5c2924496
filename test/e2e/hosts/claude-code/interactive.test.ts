import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLAUDE, call, claudeEnv, TOOL_FLAGS } from '../../../support/claude.ts';
import { ROOT, sandbox, scratch } from '../../../support/sandbox.ts';
import { scriptedApi } from '../../../support/scripted-api.ts';

const hasTmux = !spawnSync('tmux', ['-V']).error;

/** Claude Code on a terminal of its own, past the questions of a first start. */
async function openTerminal(box, turns) {
  const api = await scriptedApi(turns);
  const env = { ...claudeEnv(box, api.url), LANG: 'C.UTF-8' };
  const known = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY], rejected: [] },
    projects: { [box.project]: { hasTrustDialogAccepted: true } },
  };
  box.write(join(box.home, '.claude.json'), JSON.stringify(known));
  const socket = join(scratch(), 'tmux');
  const tmux = (...args) => execFileSync('tmux', ['-S', socket, ...args], { env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '200', '-y', '60', '-c', box.project, CLAUDE, ...TOOL_FLAGS, '--plugin-dir', ROOT);
  onTestFinished(() => {
    tmux('kill-server');
    api.close();
  });
  const screen = () => tmux('capture-pane', '-p');
  const shows = (text) => expect.poll(screen, { timeout: 45_000, interval: 200 }).toContain(text);
  return { api, screen, shows, type: (keys) => tmux('send-keys', keys) };
}

test.runIf(hasTmux || process.env.CI)(
  'on a terminal, a denial shows the way out and a question waits for the user',
  async () => {
    const box = sandbox({ setup: 'mkdir .claude/hooks && echo format > .claude/hooks/disabled' });
    const bash = (command) => call('Bash', { command });
    const turns = [bash('git push origin HEAD:main'), bash('git checkout -- src/app.ts'), 'All finished.'];
    const { api, shows, type } = await openTerminal(box, turns);
    await shows('accept edits');
    await shows('format switched off');
    type('Tidy up');
    await shows('Tidy up');
    type('Enter');

    await shows('Do you want to proceed?');
    await shows('bash-guard/');
    expect(box.read('src/app.ts')).toContain('work in progress');
    // The dialog ignores keys for a moment after it opens.
    const agree = () => type('Enter') || api.requests.length;
    await expect.poll(agree, { timeout: 30_000, interval: 1000 }).toBe(3);

    await shows('All finished.');
    await shows('/belay:off push-guard');
    expect(box.read('src/app.ts')).not.toContain('work in progress');
    expect(JSON.stringify(api.requests.map(({ messages }) => messages))).not.toContain('/belay:off');
    const judged = box.journal('telemetry').filter(({ event }) => event === 'PreToolUse');
    expect(judged.map(({ road }) => road)).toEqual(['worker', 'worker']);
  },
);

test.runIf(hasTmux || process.env.CI)(
  'on a terminal, a slash command is answered as it was printed, with no model turn',
  async () => {
    const box = sandbox();
    const { api, shows, type } = await openTerminal(box, []);
    await shows('accept edits');
    type('/belay:off audit');
    await shows('/belay:off audit');
    type('Enter');
    await shows('Off by .claude/hooks/disabled: audit.');
    expect(box.read('.claude/hooks/disabled')).toBe('audit\n');

    const command = 'ls *a* __b__ `c` ``` [d](e)';
    box.write('.claude/belay.json', JSON.stringify({ 'stop-gate': { command } }));
    type('/belay:trust');
    await shows('/belay:trust');
    type('Enter');
    await shows(command);
    expect(api.requests).toEqual([]);
  },
);

test.runIf(hasTmux || process.env.CI)('a folder that /add-dir adds is part of the project', async () => {
  const box = sandbox({ setup: 'mkdir -p ../lib/dist && echo built > ../lib/dist/a.js' });
  const { screen, shows, type } = await openTerminal(box, [
    call('Bash', { command: 'rm -rf ../lib/dist' }),
    'All finished.',
  ]);
  await shows('accept edits');
  type('/add-dir ../lib');
  await shows('/add-dir ../lib');
  type('Enter');
  await shows('Yes, add it');
  await expect.poll(() => type('Down') || screen(), { timeout: 30_000, interval: 1000 }).toContain('❯ Yes');
  await expect.poll(() => type('Enter') || screen(), { timeout: 30_000, interval: 1000 }).toContain('Added ');
  type('Tidy up');
  await shows('Tidy up');
  type('Enter');
  await shows('All finished.');
  expect(box.exists('../lib/dist')).toBe(false);
});
