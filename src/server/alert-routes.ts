import type { FastifyInstance, FastifyRequest } from 'fastify';
import { channelRequest } from '../protocol/alerts.ts';
import { emptyRequest } from '../protocol/requests.ts';
import { addChannel, removeChannel, testChannels } from '../tables/alerts/channels.ts';
import { seatOf } from '../tables/model/access.ts';
import type { Draft } from '../tables/model/draft.ts';
import type { Tables } from '../tables/runtime/tables.ts';
import type { RateLimits } from './rate-limits.ts';
import { type AtTable, bodyOf, tokenOf } from './table-routes.ts';

export function addAlertRoutes(api: FastifyInstance, tables: Tables, limits: RateLimits): void {
  async function asSeat<T>(request: FastifyRequest<AtTable>, command: (draft: Draft, seat: number) => T): Promise<T> {
    const table = await tables.get(request.params.table);
    return table.change((draft) => command(draft, seatOf(draft.snapshot, tokenOf(request))));
  }

  api.post<AtTable>('/tables/:table/alerts', (request) =>
    asSeat(request, (draft, seat) => addChannel(draft, seat, bodyOf(request, channelRequest))),
  );

  api.delete<AtTable<{ channel: string }>>('/tables/:table/alerts/:channel', async (request) => {
    await asSeat(request, (draft, seat) => removeChannel(draft, seat, request.params.channel));
    return {};
  });

  api.post<AtTable>('/tables/:table/alerts/test', { onRequest: limits.testAlerts }, async (request) => {
    bodyOf(request, emptyRequest);
    await asSeat(request, testChannels);
    return {};
  });
}
