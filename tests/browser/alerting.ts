import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { scratchFolder, serve } from '../support/cli.ts';

/** A server of its own, which may send alerts only to a mock that answers with the status for each path. */
export async function withAlerts(statusFor, flags, use) {
  const received = [];
  const mock = createServer(({ url, headers }, response) => {
    received.push({ url, headers });
    response.writeHead(statusFor(url)).end();
  }).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  const hook = `http://127.0.0.1:${(mock.address() as { port: number }).port}`;
  const folder = scratchFolder();
  const database = join(folder.path, 'ides.sqlite');
  const server = await serve(['--port', '0', '--database', database, '--alert-hosts', hook, ...flags]);
  try {
    await use({ server, hook, received });
  } finally {
    await server.stop();
    mock.close();
    folder.remove();
  }
}

/**
 * Stands in for the browser's push service, which a test must not reach. Its subscriptions are at `/push/1`, `/push/2`
 * and so on, and `localStorage.subscription` holds the present one.
 */
export function subscribeAt(context, hook) {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  return context.addInitScript(
    ({ hook, keys }) => {
      if (!isSecureContext) return;
      PushManager.prototype.getSubscription = async () => {
        if (!localStorage.subscription) return null;
        const { endpoint, key } = JSON.parse(localStorage.subscription);
        const { buffer } = Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
        return {
          endpoint,
          options: { applicationServerKey: buffer },
          toJSON: () => ({ endpoint, expirationTime: null, keys }),
          unsubscribe: async () => localStorage.removeItem('subscription'),
        };
      };
      PushManager.prototype.subscribe = async function ({ applicationServerKey: key }) {
        localStorage.made = Number(localStorage.made ?? 0) + 1;
        localStorage.subscription = JSON.stringify({ endpoint: `${hook}/push/${localStorage.made}`, key });
        return this.getSubscription();
      };
    },
    { hook, keys },
  );
}
