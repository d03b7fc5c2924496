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
 * Sends one request, again while the fault may pass. Returns why it failed, in words that never hold the URL.
 * The courier runs this function from its text, so it must use nothing but its arguments and Node's globals.
 */
export async function deliver({ url, headers, body }: Post, retryPolicy: RetryPolicy): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    let fault: string;
    let waitMs = retryPolicy.waitsMs[tries - 1];
    try {
      const signal = AbortSignal.timeout(retryPolicy.timeoutMs);
      // A redirect would take the text to a place that the user never named.
      const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' });
      await response.body?.cancel();
      if (response.ok) return undefined;
      fault = `the server answered ${response.status}`;
      const askedMs = Math.min(Number(response.headers.get('retry-after')) * 1000 || 0, retryPolicy.longestWaitMs);
      const mayPass = response.status === 408 || response.status === 429 || response.status >= 500;
      waitMs = mayPass && waitMs !== undefined ? Math.max(waitMs, askedMs) : undefined;
    } catch (error) {
      const { name, cause } = error as Error & { cause?: { code?: string } };
      fault = name === 'TimeoutError' ? 'the server did not answer in time' : `no connection (${cause?.code ?? name})`;
    }
    if (waitMs === undefined) return tries > 1 ? `${fault}, after ${tries} tries` : fault;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}
