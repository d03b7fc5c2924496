export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface RetryPolicy {
  timeoutMs: number;
  /** The wait before each further try. */
  waitsMs: number[];
  /** The most that a service's `Retry-After` can add. */
  longestWaitMs: number;
}

export const RETRY_POLICY: RetryPolicy = { timeoutMs: 10_000, waitsMs: [1000, 4000], longestWaitMs: 30_000 };

/**
 * Sends one request, and retries after a temporary failure. Returns why it failed, in words that never hold the URL.
 * The detached process runs this function from its text, so it must use nothing but its arguments and Node's globals.
 */
export async function deliver({ url, headers, body }: Post, retryPolicy: RetryPolicy): Promise<string | undefined> {
  /** `Retry-After` is a number of seconds or a date. */
  const waitAskedBy = (response: Response): number => {
    const asked = response.headers.get('retry-after') ?? '';
    return (Number.isNaN(Number(asked)) ? Date.parse(asked) - Date.now() : Number(asked) * 1000) || 0;
  };
  /** The server's reason, as one short line. Servers repeat the request's address, which is a secret. */
  const reasonIn = async (response: Response): Promise<string> => {
    let text = '';
    for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      text += chunk;
      if (text.length > 4000) break;
    }
    text = text.slice(0, 4000);
    const inJson = /"(?:message|description|error)"\s*:\s*("(?:[^"\\]|\\.)*")/.exec(text)?.[1];
    if (inJson) text = JSON.parse(inJson);
    else if (/^\s*</.test(text)) text = /<title>([^<]*)/i.exec(text)?.[1] ?? '';
    const { hostname, pathname, search } = new URL(url);
    const basic = headers.authorization?.replace('Basic ', '') ?? '';
    const encoded = `${pathname}${search}`.split(/[/?&=:]/);
    const decoded = new URLSearchParams(encoded.join('&')).keys();
    const parts = [hostname, basic, ...Buffer.from(basic, 'base64').toString().split(':'), ...encoded, ...decoded];
    for (const part of parts.filter(({ length }) => length > 3).sort((a, b) => b.length - a.length))
      text = text.replaceAll(part, '…');
    const masked = text.replace(/[\w+/=.-]{20,}/g, (word) => (/^[A-Za-z][a-z_.-]+$/.test(word) ? word : '…'));
    return masked
      .replace(/[\p{C}\s]+/gu, ' ')
      .trim()
      .slice(0, 200);
  };
  /** `retryAfterMs` is what the service asks for, and is undefined where another try would not help. */
  const send = async (): Promise<{ fault?: string; retryAfterMs?: number }> => {
    try {
      const signal = AbortSignal.timeout(retryPolicy.timeoutMs);
      // A redirect would take the text to a place that the user never named.
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      if (response.ok) {
        await response.body?.cancel();
        return {};
      }
      const reason = await reasonIn(response).catch(() => '');
      const isTemporary = [408, 429].includes(response.status) || response.status >= 500;
      const retryAfterMs = isTemporary ? waitAskedBy(response) : undefined;
      return { fault: `the server answered ${response.status}${reason && ` (${reason})`}`, retryAfterMs };
    } catch (error) {
      const { name, cause } = error as Error & { cause?: { code?: string } };
      const fault =
        name === 'TimeoutError' ? 'the server did not answer in time' : `no connection (${cause?.code ?? name})`;
      return { fault, retryAfterMs: 0 };
    }
  };
  for (let tries = 1; ; tries++) {
    const { fault, retryAfterMs } = await send();
    const waitMs = retryPolicy.waitsMs[tries - 1];
    if (retryAfterMs === undefined || waitMs === undefined)
      return fault && tries > 1 ? `${fault}, after ${tries} tries` : fault;
    const askedMs = Math.min(retryAfterMs, retryPolicy.longestWaitMs);
    await new Promise((resolve) => setTimeout(resolve, Math.max(waitMs, askedMs)));
  }
}
