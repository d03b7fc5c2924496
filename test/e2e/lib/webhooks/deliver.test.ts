import { expect, test } from 'vitest';
import { deliver } from '../../../../src/lib/webhooks/deliver.ts';
import { endpoint } from '../../../support/listeners.ts';

const patience = { timeoutMs: 30_000, waitsMs: [1, 1], longestWaitMs: 1 };
const post = (server, more) =>
  deliver({ url: `${server.url}/PRIVATE`, headers: {}, body: 'a' }, { ...patience, ...more });

test.each([
  [[204], undefined],
  [[503, 429, 200], undefined],
  [[500, 500, 500], 'the server answered 500, after 3 tries'],
  [[404], 'the server answered 404'],
  [[307], 'the server answered 307'],
])('answers of %j end in: %s', async (statuses, fault) => {
  const headers = { 'retry-after': '86400', location: '/elsewhere' };
  const server = await endpoint((response, index) => response.writeHead(statuses[index], headers).end());
  expect(await post(server)).toBe(fault);
  expect(server.requests).toHaveLength(statuses.length);
});

test('gives up on a server that never answers', async () => {
  const server = await endpoint(() => {});
  expect(await post(server, { timeoutMs: 50 })).toBe('the server did not answer in time, after 3 tries');
});

test('names a broken connection without the URL', async () => {
  const server = await endpoint((response) => response.destroy());
  expect(await post(server)).toBe('no connection (UND_ERR_SOCKET), after 3 tries');
});

test.each([
  ['invalid_payload', ' (invalid_payload)'],
  ['{"ok":false,"description":"Bad Request: chat not found"}', ' (Bad Request: chat not found)'],
  ['<html><title>Blocked</title><body>a page</body></html>', ' (Blocked)'],
  [`Cannot POST /PRIVATE\r\n\x1bwith ${'a1'.repeat(12)}`, ' (Cannot POST /… with …)'],
  ['no '.repeat(9000), ` (${'no '.repeat(66)}no)`],
])("keeps the server's reason, case %#", async (body, reason) => {
  const server = await endpoint((response) => response.writeHead(400).end(body));
  expect(await post(server)).toBe(`the server answered 400${reason}`);
});

test('does not try again before the date in Retry-After', async () => {
  const date = new Date(Date.now() + 2000).toUTCString();
  const server = await endpoint((response) =>
    response.writeHead(Date.now() + 50 < Date.parse(date) ? 429 : 200, { 'retry-after': date }).end(),
  );
  expect(await post(server, { longestWaitMs: 30_000 })).toBeUndefined();
});
