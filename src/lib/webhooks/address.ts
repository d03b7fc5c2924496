import { unescape as decoded } from 'node:querystring';
import type { Post } from './deliver.ts';

/** Throws a message that names the setting and not its value, which is a secret. */
export function parseAddress(text: string, setting: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'https:' || url?.protocol === 'http:') return url;
  throw new Error(`${setting} must be a URL that starts with https:// or http://`);
}

/** `fetch` refuses a URL that holds a user and a password, so they move to the header that they stand for. */
export function postTo(address: URL, contentType: string, body: string): Post {
  const url = new URL(address);
  const headers: Post['headers'] = { 'content-type': contentType };
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(decoded(`${url.username}:${url.password}`)).toString('base64')}`;
    url.username = '';
    url.password = '';
  }
  return { url: url.href, headers, body };
}
