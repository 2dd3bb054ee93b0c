import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { quote } from '../kernel/words.ts';
import { Refusal } from '../tables/model/refusal.ts';

/** Serves the built web app. It does its own routing, so every page's address gets the same document. */
export async function addWebApp(app: FastifyInstance, root: string): Promise<void> {
  const assets = join(root, 'assets') + sep;
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    // An asset's name holds a hash of its content.
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith(assets) ? 'max-age=31536000, immutable' : 'no-cache'),
  });

  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    if (['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)/.test(path)) {
      return reply.sendFile('index.html');
    }
    throw new Refusal('unknown', `There is no route ${request.method} ${quote(path)}.`);
  });
}
