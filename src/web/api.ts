/** The server answered, and the answer was no. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function call<T>(method: string, path: string, token: string | null, body?: unknown): Promise<T> {
  const headers = new Headers(body === undefined ? {} : { 'content-type': 'application/json' });
  if (token !== null) headers.set('authorization', `Bearer ${encodeURIComponent(token)}`);
  const response = await fetch(`/api${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error('The server cannot be reached. Try again in a moment.');
  });
  if (response.ok) return response.json();
  const { message } = await response.json().catch(() => ({ message: `The server answered ${response.status}.` }));
  throw new Refused(response.status, message);
}

export const api = {
  get: <T>(path: string, token: string | null = null) => call<T>('GET', path, token),
  post: <T>(path: string, body: unknown, token: string | null = null) => call<T>('POST', path, token, body),
  delete: (path: string, token: string | null) => call<unknown>('DELETE', path, token),
};

export function tablePath(table: string, rest = ''): string {
  return `/tables/${encodeURIComponent(table)}${rest}`;
}
