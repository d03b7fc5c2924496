import { name as packageName, version } from '../../../package.json';
import { escapeMarkup, ZERO_WIDTH_SPACE } from '../text.ts';
import { postTo } from './address.ts';
import type { Post } from './deliver.ts';

/** Title and message must be short: the lowest limit, Discord's, is 2,000 characters after escaping. */
interface Message {
  event: string;
  project: string;
  title: string;
  message: string;
}

interface Service {
  /** The hosts at which the service is recognised without a setting. */
  host?: RegExp;
  post(url: URL, message: Message): Post;
}

const postJson = (url: URL, body: object): Post => postTo(url, 'application/json', JSON.stringify(body));

function withQuery(url: URL, name: string, value: string): URL {
  const copy = new URL(url);
  copy.searchParams.set(name, value);
  return copy;
}

/** Changes only the text between URLs, since a changed URL leads nowhere. */
function outsideUrls(text: string, change: (part: string) => string): string {
  const parts = text.split(/(https?:\/\/[^\s<>[\]`|\\]*[^\s<>[\]`|\\*~])/);
  return parts.map((part, index) => (index % 2 ? part : change(part))).join('');
}

/** Both lines, with no `@name` that a chat could take for a mention. */
function chatText({ title, message }: Message): string {
  return outsideUrls(`${title}\n${message}`, (part) => part.replace(/\B@(?=\w)/g, `@${ZERO_WIDTH_SPACE}`));
}

const SUPPRESS_EMBEDS = 4;

/** Link previews are off everywhere: they would make the service fetch a URL that the model wrote. */
const SERVICES = {
  slack: {
    host: /^hooks\.slack(-gov)?\.com$/,
    post: (url, message) =>
      postJson(url, { text: escapeMarkup(chatText(message)), mrkdwn: false, unfurl_links: false, unfurl_media: false }),
  },
  discord: {
    host: /(^|\.)discord(app)?\.com$/,
    post(url, message) {
      // Without `wait`, Discord reports success even for a message that it did not save.
      const post = postJson(withQuery(url, 'wait', 'true'), {
        content: outsideUrls(chatText(message), (part) => part.replace(/[\\*_~`|<>[\]]|^[#-]/gm, '\\$&')),
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
      });
      // Discord may block a client whose User-Agent has another form.
      return { ...post, headers: { ...post.headers, 'user-agent': `DiscordBot (${packageName}, ${version})` } };
    },
  },
  ntfy: {
    host: /^ntfy\./,
    // The title goes in the query, because a header holds only Latin-1.
    post: (url, { title, message }) => postTo(withQuery(url, 'title', title), 'text/plain; charset=utf-8', message),
  },
  telegram: {
    host: /^api\.telegram\.org$/,
    post(url, message) {
      const chat = url.searchParams.get('chat_id');
      if (!chat) throw new Error('a Telegram webhook must end in /sendMessage?chat_id=<your chat>');
      return postJson(url, { chat_id: chat, text: chatText(message), link_preview_options: { is_disabled: true } });
    },
  },
  json: {
    post: (url, message) => postJson(url, { v: 1, time: new Date().toISOString(), ...message }),
  },
} satisfies Record<string, Service>;

type ServiceName = keyof typeof SERVICES;

export const SERVICE_NAMES = Object.keys(SERVICES) as ServiceName[];

/** The request that the service at `url` expects. Unless it is named, its host tells which that is. */
export function postFor(url: URL, message: Message, name?: ServiceName): Post {
  const services: Record<ServiceName, Service> = SERVICES;
  const chosen = name ?? SERVICE_NAMES.find((candidate) => services[candidate].host?.test(url.hostname)) ?? 'json';
  return services[chosen].post(url, message);
}
