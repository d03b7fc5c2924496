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
