import { expect, test } from 'vitest';
import { call } from '../../../support/claude.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { hasTmux, openTerminal } from '../../../support/terminal.ts';

test.runIf(hasTmux || process.env.CI)(
  'on a terminal, a slash command is answered as it was printed, with no model turn',
  async () => {
    const box = sandbox();
    const { api, shows, type } = await openTerminal(box, []);
    await shows('accept edits');
    type('/belay:off audit');
    await shows('/belay:off audit');
    type('Enter');
    await shows('Turned off by .claude/hooks/disabled: audit.');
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
