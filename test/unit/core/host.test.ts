import { describe, expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { githubToken } from '../../support/placeholders.ts';
import { plainSession } from '../../support/plain-host.ts';
import { sandbox } from '../../support/sandbox.ts';

const shell = (text) => ({ kind: 'command', shell: 'bash', text });
const willRun = (text) => ({ when: 'will', operation: shell(text) });
const unchanged = sandbox();
const judge = (command, can) => plainSession(unchanged, hooks, can)(willRun(command));

describe('any host', () => {
  test('gets the verdicts of the guards, with the way out in its own words', async () => {
    const { action, toAgent, toUser } = await judge('git push origin main');
    expect(action).toBe('deny');
    expect(toAgent).toContain('(Belay: push-guard/protected-branch)');
    expect(toUser).toMatch(/plain belay allow \w{8}/);
    expect(toAgent + toUser).not.toMatch(/Claude|\/belay:/);
  });

  test('hears nothing of ordinary work, or of an event that it does not pass on', async () => {
    expect(await judge('git status')).toEqual({});
    expect(await plainSession(unchanged, hooks)({ when: 'bored' })).toBeUndefined();
  });

  test('has a call stopped that it cannot decode', async () => {
    const { action, toUser } = await plainSession(unchanged, hooks)({ when: 'will' });
    expect(action).toBe('deny');
    expect(toUser).toContain('plain belay doctor');
  });

  test("has every agent's switches guarded", async () => {
    const { toAgent } = await judge('echo features.hooks = false >> ~/.codex/config.toml');
    expect(toAgent).toContain('env-guard/own-switches');
    expect(await judge('echo features.hooks = false >> other.toml')).toEqual({});
  });
});

describe('can.ask', () => {
  test.each([
    [true, 'ask'],
    [false, 'deny'],
  ])('where it is %s, a question is answered with %s', async (ask, action) => {
    const reply = await judge('terraform destroy', { ask });
    expect(reply).toMatchObject({ action, toAgent: expect.stringContaining('bash-guard/destroy-data') });
  });

  test('without it, the user is told the way out, and a warning stays a warning', async () => {
    const box = sandbox();
    const send = plainSession(box, hooks, { ask: false });
    expect((await send(willRun('terraform destroy'))).toUser).toMatch(/plain belay allow \w{8}/);
    box.settings({ 'bash-guard': { rules: { 'destroy-data': 'warn' } } });
    expect((await send(willRun('terraform destroy'))).action).toBe('warn');
  });
});

describe('can.rewriteOutput', () => {
  test('with it, a wide search passes, and a key in the output is replaced', async () => {
    expect(await judge('grep -r DB_PASSWORD .')).toEqual({});
    const event = { when: 'did', operation: shell('make'), result: `built with ${githubToken()}` };
    const { replacement } = await plainSession(sandbox(), hooks)(event);
    expect(replacement).toMatch(/^built with \S/);
    expect(replacement).not.toContain(githubToken());
  });

  test('without it, a search that would print from a secret file asks, and others pass', async () => {
    const can = { rewriteOutput: false };
    expect(await judge('grep -r DB_PASSWORD .', can)).toMatchObject({
      action: 'ask',
      toAgent: expect.stringContaining('env-guard/search-secrets'),
    });
    expect(await judge('grep -r export .', can)).toEqual({});
  });

  test('without it and without questions, that search is denied', async () => {
    expect((await judge('grep -r DB_PASSWORD .', { rewriteOutput: false, ask: false })).action).toBe('deny');
  });
});

describe('can.batch', () => {
  /** A session in which two files have just been written. `heard` gets each `edits` event. */
  async function afterTwoEdits(can) {
    const box = sandbox();
    const heard = [];
    const listener = { name: 'listener', summary: 'Listens.', on: { edits: (event) => void heard.push(event) } };
    const send = plainSession(box, [listener], can);
    const files = ['a.ts', 'b.ts'].map(box.path);
    for (const path of files) {
      const operation = { kind: 'write', path, content: 'new' };
      await send({ when: 'will', operation });
      box.write(path, 'new');
      await send({ when: 'did', operation });
    }
    return { send, heard, files };
  }

  test('with it, edits wait for the end of the batch', async () => {
    const { send, heard, files } = await afterTwoEdits({ batch: true });
    await send(willRun('ls'));
    expect(heard).toEqual([]);
    await send({ when: 'paused' });
    expect(heard).toEqual([{ files, moment: 'batch' }]);
  });

  test('without it, a run of edits is handed over once, after the next other call', async () => {
    const { send, heard, files } = await afterTwoEdits({ batch: false });
    await send(willRun('ls'));
    expect(heard).toEqual([]);
    await send({ ...willRun('ls'), when: 'did' });
    await send({ ...willRun('ls'), when: 'did' });
    expect(heard).toEqual([{ files, moment: 'batch' }]);
  });

  test('without it, the last edits of a turn are handed over when it ends', async () => {
    const { send, heard, files } = await afterTwoEdits({ batch: false });
    await send({ when: 'done' });
    expect(heard).toEqual([{ files, moment: 'stop' }]);
  });
});
