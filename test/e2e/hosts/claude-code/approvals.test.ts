import { describe, expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { hasTmux, openTerminal } from '../../../support/terminal.ts';

const bash = (command) => call('Bash', { command });
const push = bash('git push origin HEAD:main');
const discard = bash('git checkout -- src/app.ts');
const SAFER_WAY = 'git stash';
/** The relay counts as the script, which answers until its worker is ready. */
const roadsOf = (box) =>
  new Set(
    box
      .journal('telemetry')
      .flatMap(({ event, road }) => (event === 'PreToolUse' ? road.replace('relay', 'script') : [])),
  );

describe.each([
  ['worker', CLAUDE],
  ['script', CLAUDE_WITHOUT_MODULES],
])('by %s', (road, program) => {
  // Without the module, the model is given a turn to report a slash command's result.
  const afterCommand = road === 'script' ? ['Noted.'] : [];

  test.runIf(hasTmux || process.env.CI)('the user reads a stop, answers a question, and allows one call', async () => {
    const box = sandbox({ setup: 'mkdir .claude/hooks && echo format > .claude/hooks/disabled' });
    const turns = [push, discard, 'All finished.', ...afterCommand, push, push, 'Pushed.'];
    const { api, screen, shows, type, submit } = await openTerminal(box, turns, { program });
    await shows('accept edits');
    await shows('format switched off');
    await submit('Tidy up');

    await shows('Do you want to proceed?');
    await shows('bash-guard/discard-changes');
    const dialog = screen();
    expect(dialog).toContain('stopped `git push origin HEAD:main`');
    expect(dialog).not.toContain(SAFER_WAY);
    expect(dialog).not.toMatch(/belay:? Belay/i);
    expect(box.read('src/app.ts')).toContain('work in progress');
    // The dialog ignores keys for a moment after it opens.
    await expect.poll(() => type('Enter') || api.requests.length, { timeout: 30_000, interval: 1000 }).toBe(3);
    await shows('All finished.');
    await shows('--session (or --always)');
    expect(box.read('src/app.ts')).not.toContain('work in progress');

    const [wayOut, id] = /\/belay:allow (\w{8})/.exec(screen());
    expect(JSON.stringify(api.requests.map(({ messages }) => messages))).not.toMatch(new RegExp(`${id}|/belay:allow`));
    await submit(wayOut);
    await shows(afterCommand[0] ?? 'Allowed once');
    await submit('Push now');
    await shows('Pushed.');
    expect(box.sh('git -C ../origin.git rev-parse main')).toBe(box.sh('git rev-parse HEAD'));
    expect(
      box
        .journal('log')
        .slice(-2)
        .map(({ outcome }) => outcome),
    ).toEqual(['pass', 'deny']);
    expect(roadsOf(box)).toEqual(new Set([road]));
  });

  test.runIf(hasTmux || process.env.CI).each([
    ['/belay:unattended', []],
    ['dontAsk', ['--permission-mode', 'dontAsk']],
  ])('with %s, no dialog holds the agent up', async (how, args) => {
    const box = sandbox();
    const byCommand = args.length === 0;
    const turns = [...(byCommand ? afterCommand : []), discard, 'All finished.'];
    const { api, shows, submit } = await openTerminal(box, turns, { program, args });
    await shows('shift+tab');
    if (byCommand) await submit(how);
    if (byCommand) await shows(afterCommand[0] ?? 'This session is unattended');
    await submit('Tidy up');
    await shows('All finished.');
    expect(JSON.stringify(api.requests.at(-1).messages)).toMatch(/git stash.*continue without it/);
    expect(box.read('src/app.ts')).toContain('work in progress');
    expect(roadsOf(box)).toEqual(new Set([road]));
  });

  test('under -p the model is given the safer way, and a refusal is no Yes', async () => {
    const box = sandbox();
    const print = bash('echo "$SHOP_API_KEY"');
    const env = { CLAUDE_CODE_ENTRYPOINT: 'cli', SHOP_API_KEY: crypto.randomUUID() };
    const { results, seen } = await runClaude(box, [discard, print, print], { program, env });
    expect(results[0].text).toContain(SAFER_WAY);
    expect(results[2].text).toContain('print-credential');
    expect(seen).not.toContain('/belay:allow');
  });
});

test.runIf(hasTmux || process.env.CI)('the worker follows a change of mode in the middle of a turn', async () => {
  const box = sandbox();
  const leaveDontAsk = async () => {
    terminal.type('BTab');
    await expect.poll(terminal.screen, { timeout: 30_000 }).not.toMatch(/don't ask/i);
    return discard;
  };
  const terminal = await openTerminal(box, [discard, leaveDontAsk], { args: ['--permission-mode', 'dontAsk'] });
  await terminal.shows("don't ask");
  await terminal.submit('Tidy up');
  await terminal.shows('Do you want to proceed?');
  expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['deny', 'ask']);
});

test("the worker learns a subagent's own mode from its first result", async () => {
  const box = sandbox();
  const agents = { quiet: { description: 'Tidies', prompt: 'Tidy up.', permissionMode: 'dontAsk' } };
  const task = { description: 'Tidy', prompt: 'Tidy up.', subagent_type: 'quiet', run_in_background: false };
  const args = ['--permission-mode', 'default', '--agents', JSON.stringify(agents)];
  await runClaude(box, [call('Agent', task), bash('ls'), discard, 'Subagent done.', discard], { args });
  expect(box.journal('log').map(({ outcome }) => outcome)).toEqual(['pass', 'pass', 'deny', 'ask']);
});

test("a stop by a guard of the team's own is allowed in the same way", async () => {
  const box = sandbox();
  await belay(box, 'new no-date');
  const file = '.claude/hooks/no-date.mjs';
  box.write(
    file,
    box.read(file).replace(/match\b.*\{\n/, "$&if (effect.program === 'date') return 'This would tell the time';\n"),
  );
  const { output } = await runClaude(box, [bash('date')]);
  await belay(box, `${/\/belay:(allow \w{8})/.exec(output)[1]} --always`);
  const { results } = await runClaude(box, [bash('date -u'), bash('date')]);
  expect(results.map(({ isError }) => isError)).toEqual([true, false]);
});
