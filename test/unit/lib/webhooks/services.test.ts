import { expect, test } from 'vitest';
import { postFor } from '../../../../src/lib/webhooks/services.ts';

// These requests are only built, never sent.

const message = { event: 'done', project: 'größe', title: 'Done in größe', message: '<!here> @all *a* [b](c) & d@e' };
const postOf = (url, text = message) => postFor(new URL(url), text);
const bodyOf = (url, text) => JSON.parse(postOf(url, text).body);

test('Slack gets escaped text, without markup or previews', () => {
  expect(bodyOf('https://hooks.slack.com/services/a')).toEqual({
    text: 'Done in größe\n&lt;!here&gt; @\u200ball *a* [b](c) &amp; d@e',
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  });
});

test('Discord gets escaped text, with no mention allowed, and keeps its thread', () => {
  const { url, body } = postOf('https://discord.com/api/webhooks/1/a?thread_id=2');
  expect(url).toBe('https://discord.com/api/webhooks/1/a?thread_id=2&wait=true');
  expect(JSON.parse(body)).toEqual({
    content: 'Done in größe\n\\<!here\\> @\u200ball \\*a\\* \\[b\\](c) & d@e',
    allowed_mentions: { parse: [] },
    flags: 4,
  });
});

test('ntfy gets plain text, with the title in the query and the password in a header', () => {
  expect(postOf('https://me:p%40ss@ntfy.example.com/builds')).toEqual({
    url: 'https://ntfy.example.com/builds?title=Done+in+gr%C3%B6%C3%9Fe',
    headers: { 'content-type': 'text/plain; charset=utf-8', authorization: `Basic ${btoa('me:p@ss')}` },
    body: message.message,
  });
});

test('Telegram gets plain text for the chat that the URL names', () => {
  expect(bodyOf('https://api.telegram.org/bot1/sendMessage?chat_id=-5')).toEqual({
    chat_id: '-5',
    text: 'Done in größe\n<!here> @\u200ball *a* [b](c) & d@e',
    link_preview_options: { is_disabled: true },
  });
  expect(() => postOf('https://api.telegram.org/bot1/sendMessage')).toThrow('chat_id');
});

test.each(['https://example.com/in', 'https://hooks.slack.com.example.com/in'])('%s gets plain JSON', (url) => {
  expect(bodyOf(url)).toEqual({ v: 1, time: expect.any(String), ...message });
});

test('Discord gets its form of User-Agent, and URLs as they are', () => {
  const link = 'https://example.com/@me/a_b~c?d=1&e=2';
  const { headers, body } = postOf('https://discord.com/api/webhooks/1/a', { ...message, message: `_a_ **${link}**` });
  expect(headers['user-agent']).toMatch(/^DiscordBot \(\S+, [\d.]+\)$/);
  expect(JSON.parse(body).content).toBe(`Done in größe\n\\_a\\_ \\*\\*${link}\\*\\*`);
});
