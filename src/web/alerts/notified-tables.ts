import type { AlertsSummary, ChannelAdded } from '../../protocol/alerts.ts';
import type { ServerInfo, TableState } from '../../protocol/answers.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { api, tablePath } from '../api.ts';
import { readStored, store } from '../storage.ts';
import { heldTables } from '../table/held-seats.ts';
import { watchedValue } from '../watched-value.ts';
import { type Subscribed, subscribe, whyNoPush } from './push.ts';

/** True when this browser should have a subscription, and could not be given one without the player. */
export const pushIsLost = watchedValue(false);
const ownChannelChanges = watchedValue(0);

/** The channel by which a table notifies this browser, or did until it was dropped. */
function ownChannelAt(table: string): string | null {
  const stored = readStored(`push.${table}`);
  return typeof stored === 'string' ? stored : null;
}

export function useOwnChannel(table: string): string | null {
  ownChannelChanges.useValue();
  return ownChannelAt(table);
}

export function setOwnChannel(table: string, channel: string | null): void {
  store(`push.${table}`, channel);
  ownChannelChanges.set(ownChannelChanges.get() + 1);
}

/** A channel that is gone though none was dropped has been removed on purpose, perhaps from another device. */
export function standingOf(own: string | null, { channels, dropped }: AlertsSummary): 'on' | 'off' | 'dropped' {
  if (channels.some(({ id }) => id === own)) return 'on';
  return own !== null && dropped?.kind === 'push' ? 'dropped' : 'off';
}

/** Turns this browser's notifications on at one table, or on again. */
export async function notifyMe({ table, alerts }: TableState, token: string | null): Promise<void> {
  if (!alerts) return;
  if ((await Notification.requestPermission()) !== 'granted') throw new Error('Notifications were not allowed.');
  await oneAtATime(async () => {
    const own = ownChannelAt(table);
    const subscribed = await subscribeHere(standingOf(own, alerts) === 'dropped' ? own : null);
    await post(table, token, alerts, subscribed);
    await postWhereChanged(subscribed);
  });
}

/** A browser may replace its subscription at any time, so this looks whenever the page opens or comes back into view. */
export function keepNotified(): () => void {
  const look = () => document.hidden || renewNotifications();
  void renewNotifications();
  document.addEventListener('visibilitychange', look);
  return () => document.removeEventListener('visibilitychange', look);
}

/** Gives the present subscription to each table that has another. */
export async function renewNotifications(): Promise<void> {
  if (!heldTables().some(({ table }) => ownChannelAt(table))) return;
  if (whyNoPush() || Notification.permission !== 'granted') return pushIsLost.set(true);
  // If the server is out of reach, the next page to open tries again.
  await oneAtATime(async () => postWhereChanged(await subscribeHere(null))).catch(() => undefined);
}

/** Across tabs too, or each could replace the subscription that another has just made. */
async function oneAtATime(work: () => Promise<void>): Promise<void> {
  await navigator.locks.request('ides.push', work);
}

async function subscribeHere(dead: string | null): Promise<Subscribed> {
  const { pushKey } = await api.get<ServerInfo>('/server');
  const subscribing = subscribe(pushKey, dead);
  pushIsLost.set(
    await subscribing.then(
      () => false,
      () => true,
    ),
  );
  return subscribing;
}

async function postWhereChanged(subscribed: Subscribed): Promise<void> {
  const changed = heldTables().filter(({ table }) => ![null, subscribed.channel].includes(ownChannelAt(table)));
  // A table that is gone must not keep it from the others.
  await Promise.allSettled(
    changed.map(async ({ table, tokens: [token = null] }) => {
      const { alerts } = await api.get<TableState>(tablePath(table), token);
      if (alerts && standingOf(ownChannelAt(table), alerts) !== 'off') await post(table, token, alerts, subscribed);
      else setOwnChannel(table, null);
    }),
  );
}

/** The old channel goes last, so that a failure halfway leaves it to be replaced next time, unless its room is needed. */
async function post(
  table: string,
  token: string | null,
  { channels }: AlertsSummary,
  subscribed: Subscribed,
): Promise<void> {
  const own = ownChannelAt(table);
  const replaced = own !== subscribed.channel && channels.some(({ id }) => id === own);
  const full = channels.filter(({ kind }) => kind === 'push').length >= LIMITS.browsersPerSeat;
  const removeOld = () => api.delete(tablePath(table, `/alerts/${own}`), token);
  if (replaced && full) await removeOld();
  const request = { kind: 'push', subscription: subscribed.subscription };
  setOwnChannel(table, (await api.post<ChannelAdded>(tablePath(table, '/alerts'), request, token)).channel);
  if (replaced && !full) await removeOld();
}
