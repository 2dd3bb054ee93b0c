import { InvalidInput } from '../../kernel/errors.ts';
import { countOf, remove } from '../../kernel/lists.ts';
import type { AlertsSummary, ChannelAdded, ChannelRequest } from '../../protocol/alerts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { hashKey } from '../model/access.ts';
import type { Address, SeatAlerts } from '../model/alerts.ts';
import type { Draft } from '../model/draft.ts';
import { occupantAt } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import type { Occupant } from '../model/snapshot.ts';
import { enqueue, hostOf } from './outbox.ts';

const ID_LENGTH = 16;

export function addChannel(draft: Draft, seat: number, request: ChannelRequest): ChannelAdded {
  const address = addressIn(request);
  const { transport } = draft.config;
  const fault = transport ? transport.faultIn(address) : 'This server sends no alerts.';
  if (fault) throw new InvalidInput(fault);

  const alerts = editAlerts(draft, seat);
  const id = hashKey(address.kind, address.url).slice(0, ID_LENGTH);
  const known = alerts.channels.find((channel) => channel.id === id);
  if (alerts.dropped?.kind === address.kind) alerts.dropped = null;
  if (known) {
    known.address = address;
    return { channel: id };
  }
  if (address.kind === 'webhook') alerts.channels = alerts.channels.filter((old) => old.address.kind !== 'webhook');
  alerts.channels.push({ id, address, outbox: [], quietUntil: 0, triedAt: null, failure: null });
  if (countOf(alerts.channels, (channel) => channel.address.kind === 'push') > LIMITS.browsersPerSeat) {
    throw new Refusal('not-now', `A seat can have alerts in ${LIMITS.browsersPerSeat} browsers. Remove one first.`);
  }
  return { channel: id };
}

export function removeChannel(draft: Draft, seat: number, id: string): void {
  const { channels } = editAlerts(draft, seat);
  const channel = channels.find((one) => one.id === id);
  if (!channel) throw new Refusal('unknown', 'Your seat has no such channel for alerts.');
  remove(channels, channel);
}

export function testChannels(draft: Draft, seat: number): void {
  const alerts = editAlerts(draft, seat);
  if (alerts.channels.length === 0) throw new Refusal('not-now', 'Add a webhook or a browser for alerts first.');
  enqueue(draft, alerts, 'test', draft.now);
}

/** Built field by field, as a channel holds secrets. */
export function alertsSummary({ alerts }: Occupant): AlertsSummary {
  return {
    channels: (alerts?.channels ?? []).map(({ id, address, triedAt, failure }) => ({
      id,
      ...hostOf(address),
      triedAt,
      failure,
    })),
    dropped: alerts?.dropped ?? null,
  };
}

function addressIn(request: ChannelRequest): Address {
  if (request.kind === 'webhook') return request;
  return { kind: 'push', url: request.subscription.endpoint, keys: request.subscription.keys };
}

function editAlerts(draft: Draft, seat: number): SeatAlerts {
  const occupant = occupantAt(draft.snapshot, seat);
  draft.keepQuietly();
  occupant.alerts ??= { channels: [], toldOf: [], dropped: null };
  return occupant.alerts;
}
