import { z } from 'zod';
import { LIMITS } from './limits.ts';

const address = z.string().trim().max(LIMITS.alertUrlLength);

/** A seat has one webhook, which a new one replaces, and a few browsers. */
export const channelRequest = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('webhook'), url: address }),
  z.strictObject({
    kind: z.literal('push'),
    /** What the browser's `PushSubscription.toJSON()` gives. */
    subscription: z.object({
      endpoint: address,
      keys: z.object({ p256dh: z.base64url().max(100), auth: z.base64url().max(100) }),
    }),
  }),
]);

export type ChannelRequest = z.output<typeof channelRequest>;

/** The same address always gets the same id, so a browser finds its own channel by adding it again. */
export interface ChannelAdded {
  channel: string;
}

/** As much of a channel as its seat is shown. The rest of its address never leaves the server. */
export interface ChannelSummary {
  id: string;
  kind: ChannelRequest['kind'];
  host: string;
  /** When a delivery last ended, well or badly, in milliseconds since 1970. */
  triedAt: number | null;
  /** Why that delivery failed, as a sentence, or null. */
  failure: string | null;
}

export interface AlertsSummary {
  channels: ChannelSummary[];
  /** The last channel that was dropped because its service no longer knew it, until the seat next adds one. */
  dropped: Pick<ChannelSummary, 'kind' | 'host'> | null;
}

/** What a service worker reads with `event.data.json()`. All of it is plain text. */
export interface PushPayload {
  title: string;
  body: string;
  /** The table's page, with no token. */
  url: string;
  /** The table's id, so that a newer notification can replace an older. */
  tag: string;
}
