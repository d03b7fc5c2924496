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
  /** `retryAfterMs` is what the service asks for, and is undefined where another try would not help. */
  const send = async (): Promise<{ fault?: string; retryAfterMs?: number }> => {
    try {
      const signal = AbortSignal.timeout(retryPolicy.timeoutMs);
      // A redirect would take the text to a place that the user never named.
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      if (response.ok) return {};
      const isTemporary = [408, 429].includes(response.status) || response.status >= 500;
      const retryAfterMs = isTemporary ? Number(response.headers.get('retry-after')) * 1000 || 0 : undefined;
      return { fault: `the server answered ${response.status}`, retryAfterMs };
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
