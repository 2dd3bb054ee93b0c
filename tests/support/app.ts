import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { openSqlite } from '../../src/store/sqlite/open.ts';
import { scratchFolder } from './cli.ts';
import { clientOf } from './client.ts';

/** A server on loopback for the length of one test. */
export async function runningApp(settings = {}) {
  const folder = scratchFolder();
  const logged = [];
  const app = await createApp({
    store: await openSqlite(join(folder.path, 'ides.sqlite')),
    webRoot: join(import.meta.dirname, '../../dist/web'),
    botWorker: new URL('../../dist/bot-worker.js', import.meta.url).href,
    rateLimited: false,
    botPauseMs: 0,
    logStream: { write: (line) => logged.push(line) },
    ...settings,
  });
  onTestFinished(async () => {
    await app.close();
    folder.remove();
  });
  const url = await app.listen({ port: 0, host: '127.0.0.1' });
  return {
    ...clientOf(url),
    url,
    logged,
    server: app.server,
    sockets: app.websocketServer.clients,
    folder: folder.path,
  };
}
