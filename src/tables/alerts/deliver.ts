import http from 'node:http';
import https from 'node:https';

export const SEND_LIMIT_MS = 10_000;
export const LONGEST_RETRY_AFTER_MS = 6 * 60 * 60_000;

export interface Parcel {
  headers: http.OutgoingHttpHeaders;
  body: string | Buffer;
}

/** One POST, of whose answer only the head is read. Node's own client follows no redirect. */
export function deliver(url: URL, { headers, body }: Parcel, signal: AbortSignal): Promise<Delivery> {
  return new Promise((resolve) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method: 'POST',
      headers: { 'user-agent': 'Ides', ...headers },
      agent: false,
      signal,
    });
    const end = (delivery: Delivery) => {
      clearTimeout(limit);
      request.destroy();
      resolve(delivery);
    };
    const fail = (why: string) => end({ result: 'failed', why, retryAfterMs: 0 });
    const limit = setTimeout(() => fail(`It did not answer in ${SEND_LIMIT_MS / 1000} seconds.`), SEND_LIMIT_MS);
    request.on('response', (response) => end(deliveryOf(response.statusCode ?? 0, response.headers['retry-after'])));
    request.on('error', ({ code }: NodeJS.ErrnoException) => fail(`It could not be reached (${code ?? 'no reason'}).`));
    request.end(body);
  });
}

function deliveryOf(status: number, retryAfter: string | undefined): Delivery {
  if (status >= 200 && status < 300) return { result: 'delivered' };
  if (status >= 300 && status < 400) return { result: 'refused', why: 'It redirects, and Ides follows no redirect.' };
  if (status === 404 || status === 410) return { result: 'gone' };
  const why = `It answered with status ${status}.`;
  if (status !== 408 && status !== 429 && status < 500) return { result: 'refused', why };
  return { result: 'failed', why, retryAfterMs: retryAfterMs(retryAfter, Date.now()) };
}

/** Reads Retry-After, as seconds or as a date. 0 where it is missing or makes no sense. */
export function retryAfterMs(header: string | undefined, now: number): number {
  if (!header) return 0;
  const wanted = /^\d+(\.\d+)?$/.test(header) ? Math.ceil(Number(header) * 1000) : Date.parse(header) - now;
  return wanted > 0 ? Math.min(wanted, LONGEST_RETRY_AFTER_MS) : 0;
}

export type Delivery =
  | { result: 'delivered' }
  /** The service no longer knows the address. */
  | { result: 'gone' }
  /** Trying again would not help. */
  | { result: 'refused'; why: string }
  | { result: 'failed'; why: string; retryAfterMs: number };
