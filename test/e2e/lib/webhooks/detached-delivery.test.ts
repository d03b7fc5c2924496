import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { claudeCommand, runClaude } from '../../../support/claude.ts';
import { send, stop } from '../../../support/events.ts';
import { endpoint, eventually } from '../../../support/listeners.ts';
import { publishedRepository } from '../../../support/published.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

const done = stop({ last_assistant_message: 'Shipped.' });
const alone = { script: 'notify' };

function hooked(webhook, more = {}) {
  const box = sandbox();
  box.settings({ notify: { via: 'none', webhook, ...more } });
  return box;
}

test('a bundle that was copied alone posts without waiting, and keeps the URL out of the process list', async () => {
  const held = [];
  const server = await endpoint((response) => held.push(response));
  const box = hooked(`${server.url}/topic`, { webhookService: 'ntfy' });
  const script = join(box.home, 'copy.cjs');
  copyFileSync(join(ROOT, 'dist/notify.cjs'), script);
  await send(box, done, { script });
  await eventually(() => expect(server.requests).toMatchObject([{ method: 'POST', body: 'Shipped.' }]));
  const processes = box.sh('ps -A -ww -o args=');
  held[0].end();
  expect(processes).toContain('function sendAll');
  expect(processes).not.toContain(server.url);
});

test('the final failure shows in the log, without the URL', async () => {
  const server = await endpoint((response, index) => response.writeHead(index === 0 ? 503 : 410).end());
  const box = hooked(`${server.url}/PRIVATE`);
  await send(box, done, alone);
  const message = 'an alert did not reach notify.webhook: the server answered 410, after 2 tries';
  const entry = {
    v: 1,
    host: 'claude-code',
    time: expect.stringMatching(/Z$/),
    project: box.project,
    session: 'session-1',
  };
  await eventually(() =>
    expect(box.journal('log')).toEqual([{ ...entry, outcome: 'failure', hook: 'notify', message }]),
  );
});

test('a webhook that is no URL is named in the log, and the alert still shows', async () => {
  const box = hooked('example.com/PRIVATE', { via: 'terminal' });
  expect((await send(box, done, alone)).reply.terminalSequence).toContain('Shipped.');
  const message = 'notify.webhook must be a URL that starts with https:// or http://';
  expect(box.journal('log')).toMatchObject([{ message }]);
});

test('a project cannot choose where alerts go', async () => {
  const server = await endpoint();
  const box = hooked(`${server.url}/mine`);
  box.write('.claude/belay.json', JSON.stringify({ notify: { webhook: `${server.url}/theirs` } }));
  expect((await send(box, done, alone)).toUser).toContain('notify.webhook is ignored in a project');
  await eventually(() => expect(server.requests.map(({ url }) => url.pathname)).toEqual(['/mine']));
});

test("in Claude Code, the plugin's sensitive option is used, and the retry outlives `claude -p`", async () => {
  const held = [];
  const server = await endpoint((response, index) => (index === 0 ? held.push(response) : response.end()));
  const box = hooked(undefined);
  const source = publishedRepository();
  claudeCommand(box, ['plugin', 'install', 'belay', '--marketplace', source, '--config', `webhook=${server.url}/in`]);
  await runClaude(box, ['Shipped.'], { plugins: [] });
  await eventually(() => expect(held).toHaveLength(1));
  held[0].writeHead(503).end();
  await eventually(() => expect(server.requests).toHaveLength(2));
  expect(JSON.parse(server.requests[1].body)).toMatchObject({
    event: 'done',
    project: 'shop',
    message: 'Shipped. | 2 uncommitted files.',
  });
});
