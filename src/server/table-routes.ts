import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ZodType } from 'zod';
import { parse } from '../kernel/parse.ts';
import * as requests from '../protocol/requests.ts';
import { seatOf, type Token } from '../tables/access.ts';
import type { Draft } from '../tables/draft.ts';
import { join, start, unseat } from '../tables/lobby.ts';
import { moveOn, playAgain, setTimer } from '../tables/play.ts';
import { Refusal } from '../tables/refusal.ts';
import type { Tables } from '../tables/tables.ts';
import type { RateLimits } from './rate-limits.ts';

export type AtTable<Params = unknown> = { Params: { table: string } & Params };

function tokenOf({ headers }: FastifyRequest): Token {
  if (headers.authorization === undefined) return null;
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
  if (!token) throw new Refusal('wrong-token', 'Send the token as "Authorization: Bearer TOKEN".');
  return token;
}

function bodyOf<T>(request: FastifyRequest, schema: ZodType<T>): T {
  return parse(schema, request.body === undefined ? {} : request.body, 'The request');
}

export function addTableRoutes(api: FastifyInstance, tables: Tables, limits: RateLimits): void {
  const tableOf = (request: FastifyRequest<AtTable>) => tables.get(request.params.table);

  function hostRoute<T>(name: string, schema: ZodType<T>, command: (draft: Draft, body: T) => void): void {
    api.post<AtTable>(`/tables/:table/${name}`, async (request) => {
      const table = await tableOf(request);
      return {
        version: await table.changeAsHost(tokenOf(request), (draft) => command(draft, bodyOf(request, schema))),
      };
    });
  }

  api.post('/tables', { onRequest: limits.newTables }, (request) => tables.open(bodyOf(request, requests.openRequest)));

  api.get<{ Params: { code: string } }>('/codes/:code', { onRequest: limits.codes }, async (request) => ({
    table: await tables.idForCode(request.params.code),
  }));

  api.get<AtTable>('/tables/:table', async (request) => (await tableOf(request)).stateFor(tokenOf(request)));

  api.get<AtTable>('/tables/:table/events', async (request) => {
    const { after } = parse(requests.pageQuery, request.query, 'The query');
    return (await tableOf(request)).eventsFor(tokenOf(request), after);
  });

  api.post<AtTable>('/tables/:table/seats', async (request) => {
    const table = await tableOf(request);
    const { name } = bodyOf(request, requests.joinRequest);
    return table.change((draft) => join(draft, name));
  });

  api.delete<AtTable<{ seat: string }>>('/tables/:table/seats/:seat', async (request) =>
    (await tableOf(request)).change((draft) => {
      unseat(draft, seatOf(draft.snapshot, tokenOf(request)), Number(request.params.seat));
      return { version: draft.snapshot.version };
    }),
  );

  api.post<AtTable>('/tables/:table/actions', async (request) => {
    const table = await tableOf(request);
    return { version: await table.act(tokenOf(request), bodyOf(request, requests.actRequest)) };
  });

  hostRoute('start', requests.startRequest, start);
  hostRoute('again', requests.emptyRequest, playAgain);
  hostRoute('timer', requests.timerRequest, (draft, { timer }) => setTimer(draft, timer));
  hostRoute('move-on', requests.moveOnRequest, (draft, { wait }) => moveOn(draft, wait));
}
