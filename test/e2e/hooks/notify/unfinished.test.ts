import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { call, runClaude } from '../../../support/claude.ts';
import { after, bash, batch, prompt, send, sendInProcess, stop } from '../../../support/events.ts';
import { endpoint, eventually, fakeProgram } from '../../../support/listeners.ts';
import { sandbox } from '../../../support/sandbox.ts';

const DONE = 'Claude is done in shop: Tests pass.';
const UNFINISHED = 'Claude stopped with work unfinished in shop';
const GREP = '! grep -H bad {files}';
const CHECK_FAILED = `${UNFINISHED}: The check \`${GREP}\` failed (exit code 1).`;

describe.each([
  ['in one process', (box, event, only) => Promise.all([sendInProcess(box, event, { only })])],
  ['as separate scripts', (box, event, only) => Promise.all(only.map((script) => send(box, event, { script })))],
])('%s', (_, deliver) => {
  function session(hook, settings, notify = {}) {
    const box = sandbox();
    box.settings({ [hook]: settings, notify: { via: 'terminal', ...notify } });
    const alerts = [];
    const tell = async (event, hooks = ['notify', hook]) => {
      for (const { reply } of await deliver(box, event, hooks))
        if (reply.terminalSequence) alerts.push(reply.terminalSequence.slice(4, -2));
    };
    return {
      box,
      alerts,
      begin: () => tell(prompt('Go.')),
      tell: (event) => tell(event, [hook]),
      write: (file, content) => tell(after('Write', { file_path: box.write(file, content), content }), [hook]),
      end: (again = false) => tell(stop({ last_assistant_message: 'Tests pass.', stop_hook_active: again })),
    };
  }

  test('the stop gate gives up, and the next turn is done', async () => {
    const { alerts, begin, write, end } = session('stop-gate', { command: 'sleep 0.3; false' });
    await begin();
    await write('src/new.ts', '');
    for (const again of [false, true, true, true]) await end(again);
    await begin();
    await end();
    const gaveUp = 'The stop gate gave up after 3 tries: `sleep 0.3; false` failed (exit code 1).';
    expect(alerts).toEqual([`${UNFINISHED}: ${gaveUp}`, DONE]);
  });

  test('the stop gate itself fails', async () => {
    const { box, alerts, begin, write, end } = session('stop-gate', { command: 'false' });
    await begin();
    await write('src/new.ts', '');
    // A file stands where the gate keeps its locks.
    box.sh('rm -rf ~/.claude/belay/locks && touch ~/.claude/belay/locks');
    await end();
    expect(alerts).toEqual([expect.stringContaining(`${UNFINISHED}: Belay's stop-gate could not run: `)]);
  });

  test('the stop gate passes at its second try', async () => {
    const { box, alerts, begin, write, end } = session('stop-gate', { command: 'test -e fixed' });
    await begin();
    await write('src/new.ts', '');
    await end();
    box.write('fixed', '');
    await end(true);
    expect(alerts).toEqual([DONE]);
  });

  test('the budget runs out in a short turn, and only errors are wanted', async () => {
    const { alerts, begin, tell, end } = session('budget', { session: 1 }, { minSeconds: 600, events: ['error'] });
    await begin();
    await tell(bash('ls'));
    await tell(bash('ls'));
    await end();
    expect(alerts).toEqual([`${UNFINISHED}: Claude has used up the session budget of 1 tool call.`]);
  });

  test('a check sends the agent back, and it changes nothing', async () => {
    const { alerts, write, end } = session('check', { commands: [{ command: GREP }] });
    await write('a.txt', 'bad');
    await end();
    await end(true);
    expect(alerts).toEqual([CHECK_FAILED]);
  });

  test.each([
    ['another file passes', ({ write }) => write('b.txt', 'better'), CHECK_FAILED],
    ['the file is put right', ({ write }) => write('a.txt', 'good'), DONE],
    ['the file is deleted', ({ box }) => rmSync(box.path('a.txt')), DONE],
  ])('a check fails in the middle of a turn, and %s', async (_, act, alert) => {
    const turn = session('check', { commands: [{ command: GREP }] });
    await turn.write('a.txt', 'bad');
    await turn.write('b.txt', 'good');
    await turn.tell(batch());
    await act(turn);
    await turn.end();
    expect(turn.alerts).toEqual([alert]);
  });
});

test('in Claude Code, the desktop and the webhook say that the gate gave up', async () => {
  const box = sandbox();
  const [desktop, server] = [fakeProgram(box, 'notify-send'), await endpoint()];
  box.settings({ 'stop-gate': { command: 'false' }, notify: { webhook: server.url } });
  await runClaude(box, [call('Bash', { command: 'touch new.txt' }), ...Array(4).fill('Tests pass.')], desktop);
  const gaveUp = 'The stop gate gave up after 3 tries: `false` failed (exit code 1).';
  const message = `${gaveUp} | 1 file changed, 3 uncommitted files.`;
  expect(desktop.calls().map((args) => args.slice(0, 2))).toEqual([[UNFINISHED, message]]);
  await eventually(() =>
    expect(server.requests.map(({ body }) => JSON.parse(body))).toMatchObject([{ event: 'unfinished', message }]),
  );
});
