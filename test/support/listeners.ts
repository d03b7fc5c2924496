import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

/** Waits for what a detached process does. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

/** A server on loopback that keeps each request. `answer` gets the response and the request's number, from 0. */
export async function endpoint(answer = (response) => response.end()) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const url = new URL(request.url, 'http://localhost');
    answer(response, requests.push({ method, headers, url, body: await text(request) }) - 1);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A program that keeps the arguments of each call and then runs `script`. `env` puts it first on the PATH. */
export function fakeProgram(box, name, script = '') {
  const folder = join(box.home, 'fakes');
  const record = box.write(join(folder, `${name}.calls`), '');
  const source = `#!/bin/sh\n{ printf '%s\\0' "$@"; printf '\\1'; } >>"$0.calls"\n${script}\n`;
  box.write(join(folder, name), source, { mode: 0o755 });
  const calls = () => box.read(record).split('\0\x01').slice(0, -1);
  return { env: { PATH: `${folder}:${box.env.PATH}` }, calls: () => calls().map((call) => call.split('\0')) };
}
