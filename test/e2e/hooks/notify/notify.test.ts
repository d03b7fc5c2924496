import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { runClaude } from '../../../support/claude.ts';
import { prompt, respondWith, send, sendInProcess, stop } from '../../../support/events.ts';
import { eventually, fakeProgram } from '../../../support/listeners.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const done = (text = 'All tests pass.', more = {}) => stop({ last_assistant_message: text, ...more });
const notice = (type, message = 'Look.') => ({ hook_event_name: 'Notification', notification_type: type, message });
const failed = { hook_event_name: 'StopFailure', error: 'rate_limit' };
const subagent = { hook_event_name: 'SubagentStop', agent_id: 'helper', last_assistant_message: 'Found it.' };
const busy = done('Waiting.', { background_tasks: [{ id: 'a', type: 'subagent', status: 'running' }] });
const serving = done('It is up.', { background_tasks: [{ id: 'a', type: 'shell', command: 'npm run dev' }] });
const looping = (text) => done(text, { session_crons: [{ id: 'a', recurring: true, prompt: 'Check CI.' }] });
const tick = prompt('Check CI.');
const idle = notice('idle_prompt');
const next = prompt('Go on.');

describe('when', () => {
  /** The titles of the alerts that a series of events gives. */
  async function alertsOf(events, settings = {}, box = sandbox()) {
    box.settings({ notify: { via: 'terminal', ...settings } });
    const titles = [];
    for (const event of events) {
      const { reply } = await sendInProcess(box, event, { only: ['notify'] });
      titles.push(...(/(?<=;).*?(?= in shop)/.exec(reply.terminalSequence) ?? []));
    }
    return titles;
  }
  const [DONE, INPUT, PERMISSION] = ['Claude is done', 'Claude needs input', 'Claude needs permission'];

  test.each([
    ['a turn ends', [next, done()], {}, [DONE]],
    ['a turn dies, and then idles', [next, failed, idle], {}, ['Claude stopped on an error']],
    ['a server asks', [notice('elicitation_dialog')], {}, [INPUT]],
    ['two calls need permission', Array(2).fill(notice('permission_prompt')), {}, [PERMISSION, PERMISSION]],
    ['a teammate needs permission', [notice('worker_permission_prompt')], {}, [PERMISSION]],
    ['nothing is wanted', [notice('auth_success'), subagent], {}, []],
    ['subagents are wanted', [subagent, done()], { events: ['subagent'] }, ['A subagent is done']],
    ['a finished turn idles', [next, done(), idle], {}, [DONE]],
    ['an interrupted turn idles', [done(), next, idle, idle], {}, [DONE, INPUT]],
    ['only idling is wanted', [next, done(), idle], { events: ['input'] }, [INPUT]],
    ['one turn ends twice', [next, done(), done()], {}, [DONE]],
    ['two turns end in the same words', [next, done(), next, done()], {}, [DONE, DONE]],
    ['background work runs, then ends', [next, busy, idle, done()], {}, [DONE]],
    ['a server is left running', [next, serving, idle], {}, [DONE]],
    [
      'a loop starts, goes round and ends',
      [next, looping('a'), tick, looping('b'), idle, tick, done()],
      {},
      [DONE, DONE],
    ],
    ['the user types during a loop', [next, looping('a'), tick, looping('b'), next, looping('c')], {}, [DONE, DONE]],
    ['a turn is short', [next, notice('permission_prompt'), done(), idle], { minSeconds: 600 }, [PERMISSION]],
    ['a turn is long enough', [next, idle, done()], { minSeconds: 0.0001, events: ['done'] }, [DONE]],
    ["a turn's start is not known", [done()], { minSeconds: 600 }, [DONE]],
  ])('%s', async (_, events, settings, expected) => {
    expect(await alertsOf(events, settings)).toEqual(expected);
  });

  test('the state folder cannot be written', async () => {
    const box = sandbox();
    box.write(box.state, 'a file in the way');
    expect(await alertsOf([next, done()], {}, box)).toEqual([DONE]);
  });

  test('an earlier hook sends the agent back, neither an alert nor a summary comes', async () => {
    const box = sandbox();
    box.settings({ notify: { via: 'terminal' } });
    const gate = { name: 'gate', stage: 'gate', on: { stop: () => ({ toAgent: 'Tests fail.' }) } };
    const reporters = hooks.filter(({ name }) => name === 'notify' || name === 'summary');
    const { reply } = await respondWith([...reporters, gate], box, done());
    expect(reply).toEqual({ decision: 'block', reason: 'Tests fail.' });
  });
});

describe('where', () => {
  async function alerted(env, { text, script, settings = {} } = {}) {
    const box = sandbox();
    box.settings({ notify: settings });
    const desktop = fakeProgram(box, 'notify-send', script);
    const { reply } = await send(box, done(text), { script: 'notify', env: { ...desktop.env, ...env } });
    return { box, sequence: reply.terminalSequence, desktop: desktop.calls().map((args) => args.slice(0, 2)) };
  }
  const OSC_9 = '\x1b]9;Claude is done in shop: All tests pass.\x07';
  const SSH = { SSH_TTY: '/dev/pts/1' };

  test.each([
    ['iTerm2', { TERM_PROGRAM: 'iTerm.app' }, OSC_9],
    ['kitty', { TERM: 'xterm-kitty' }, '\x1b]99;;Claude is done in shop: All tests pass.\x07'],
    ['Ghostty', { TERM_PROGRAM: 'ghostty' }, '\x1b]777;notify;Claude is done in shop;All tests pass.\x07'],
    ['iTerm2 over SSH', { ...SSH, LC_TERMINAL: 'iTerm2' }, OSC_9],
    ['an unknown terminal over SSH', SSH, `${OSC_9}\x07`],
    ['tmux over SSH', { ...SSH, LC_TERMINAL: 'iTerm2', TERM_PROGRAM: 'tmux', TMUX: 'on' }, `${OSC_9}\x07`],
  ])('%s gets a sequence alone', async (_, env, sequence) => {
    expect(await alerted(env)).toMatchObject({ sequence, desktop: [] });
  });

  test.each([
    ['an unknown terminal', { TERM: 'xterm' }],
    ['tmux', { LC_TERMINAL: 'iTerm2', TMUX: 'on' }],
    ['an editor that was started from iTerm2', { LC_TERMINAL: 'iTerm2', TERM_PROGRAM: 'vscode' }],
    ['print mode', { TERM_PROGRAM: 'iTerm.app', CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }],
  ])('%s gets the desktop alone', async (_, env) => {
    const desktop = [['Claude is done in shop', 'All tests pass.']];
    expect(await alerted(env, { script: 'echo a warning >&2' })).toMatchObject({ sequence: undefined, desktop });
  });

  test('`via` overrules the choice', async () => {
    expect((await alerted(SSH, { settings: { via: 'desktop' } })).desktop).toHaveLength(1);
    expect(await alerted({}, { settings: { via: 'none' } })).toMatchObject({ sequence: undefined, desktop: [] });
  });

  test('the terminal stands in where there is no desktop, and that is no failure', async () => {
    const { box, sequence } = await alerted({ PATH: '/nowhere' });
    expect([sequence, box.journal('log')]).toEqual([`${OSC_9}\x07`, []]);
  });

  test('the terminal stands in for a desktop that fails, and the log says why', async () => {
    const { box, sequence } = await alerted({ DISPLAY: ':99' }, { script: 'echo no daemon >&2; exit 1' });
    expect(sequence).toBe(`${OSC_9}\x07`);
    expect(box.journal('log')).toMatchObject([{ hook: 'notify', message: 'notify-send failed: no daemon' }]);
  });

  test('text stays text on the desktop', async () => {
    const { desktop } = await alerted({}, { text: '-u "$(echo a)" `echo b` <b>&</b> C:\\new\nline' });
    expect(desktop[0][1]).toBe('\u200b-u "$(echo a)" `echo b` &lt;b&gt;&amp;&lt;/b&gt; C:\\\\new line');
  });

  test('a weak password is masked by its position', async () => {
    const { desktop } = await alerted({}, { text: 'I ran sshpass -p lamp ssh shop' });
    expect(desktop[0][1]).toMatch(/^I ran sshpass -p \[belay-redacted\S+ ssh shop$/);
  });

  test('text stays text in a sequence, and a key is masked before it is cut', async () => {
    const token = githubToken();
    const text = `a;b\x07\x1b[2J\x9c ${'x'.repeat(175)} ${token}`;
    const { sequence } = await alerted({ TERM_PROGRAM: 'WezTerm' }, { text });
    expect(sequence.slice(1, -1)).toMatch(/^\]777;notify;Claude is done in shop;a,b x+ [^\p{Cc};]+$/u);
    expect(sequence).not.toContain(token.slice(4, 14));
  });
});

test('in Claude Code, a finished turn calls the notifier once', async () => {
  const box = sandbox();
  const desktop = fakeProgram(box, 'notify-send');
  await runClaude(box, ['The shop is open.'], { env: { ...desktop.env, TERM_PROGRAM: 'iTerm.app' } });
  expect(desktop.calls().map((args) => args.slice(0, 2))).toEqual([
    ['Claude is done in shop', 'The shop is open. | 2 uncommitted files.'],
  ]);
});

test('in Claude Code, an API error calls the notifier although print mode has ended', async () => {
  const box = sandbox();
  const desktop = fakeProgram(box, 'notify-send');
  // Claude Code tries a refused request again in a dozen other forms.
  await runClaude(box, Array(50).fill({ status: 400 }), { env: desktop.env });
  const alert = ['Claude stopped on an error in shop', 'API Error: 400 Scripted failure'];
  await eventually(() => expect(desktop.calls().map((args) => args.slice(0, 2))).toEqual([alert]));
});
