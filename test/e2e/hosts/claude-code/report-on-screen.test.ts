import { expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { fakeProgram } from '../../../support/listeners.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { hasTmux, openTerminal } from '../../../support/terminal.ts';

const bash = (command) => call('Bash', { command });
const onTerminal = test.runIf(hasTmux || process.env.CI);
const SLOWLY = { timeout: 45_000, interval: 500 };

async function opened(turns, settings, program = CLAUDE) {
  const box = sandbox();
  box.settings(settings);
  box.write('.claude/settings.json', JSON.stringify({ permissions: { ask: ['Bash(uname:*)'] } }));
  const desktop = fakeProgram(box, 'notify-send');
  const terminal = await openTerminal({ ...box, env: { ...box.env, ...desktop.env } }, turns, { program });
  await terminal.shows('accept edits');
  return { ...terminal, box, alerts: () => desktop.calls().map(([, message]) => message) };
}

onTerminal.each([
  ['the worker', CLAUDE],
  ['the script', CLAUDE_WITHOUT_MODULES],
])('by %s, each question alerts with its command and reason, and the report follows', async (_, program) => {
  const turns = [bash('git push origin HEAD:main'), bash('git checkout -- src/app.ts'), bash('uname -s'), 'Finished.'];
  const { box, api, alerts, shows, type, submit } = await opened(turns, {}, program);
  await submit('Tidy up');
  await expect
    .poll(alerts, SLOWLY)
    .toEqual([expect.stringMatching(/^`git checkout -- src\/app.ts` \| .*src\/app.ts.*\(bash-guard\//)]);
  type('Enter');
  await expect.poll(() => alerts()[1], SLOWLY).toBe("`uname -s` | Claude Code's own permissions ask about this call.");
  type('Enter');
  await shows('1 file changed, 1 call stopped');
  await shows('To get one back');

  expect(api.requests).toHaveLength(4);
  expect(alerts()[2]).toMatch(/^Finished\. \| Of your .* overwrote src\/app.ts.* 1 call stopped/);
  expect((await belay(box, 'log --file src/app.ts')).stdout).toMatch(/ask .*\[then ran\] \[changed src\/app.ts\]/);
});

onTerminal('a spent budget ends the run with a report, and a slash command lets it go on', async () => {
  const turns = [bash('touch a'), bash('touch b'), bash('touch c'), 'Finished.'];
  const { box, api, alerts, shows, submit } = await opened(turns, { budget: { sessionDollars: 0.000047 } });
  await submit('Go');
  await shows('is used up');
  await shows('uncommitted files');
  await shows('Belay ended the run');
  expect(api.requests).toHaveLength(2);
  expect(alerts()).toEqual([expect.stringContaining('Claude has used up the session budget')]);
  await submit('/belay:budget reset');
  await shows('reset to zero');
  await submit('Go on');
  await shows('Finished.');
  expect(['a', 'b', 'c'].map(box.exists)).toEqual([true, false, true]);
});

onTerminal('a session waits while its dialog is open, and is idle once the user has said No', async () => {
  const { box, shows, type, submit } = await opened([bash('uname -s'), 'Finished.'], {});
  const state = async () => (await belay(box, 'report --json')).json().sessions[0]?.state;
  await submit('Go');
  await shows('Do you want to proceed');
  await expect.poll(state, SLOWLY).toBe('waiting');
  type('Escape');
  await expect.poll(state, SLOWLY).toBe('idle');
});
