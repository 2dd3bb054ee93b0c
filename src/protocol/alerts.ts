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

export const channelAdded = z.object({
  channel: z
    .string()
    .describe('The same address always gets the same id, so a browser finds its own by adding it again.'),
});

/** As much of a channel as its seat is shown. The rest of its address never leaves the server. */
const channelSummary = z.object({
  id: z.string(),
  kind: z.enum(['webhook', 'push']),
  host: z.string(),
  triedAt: z.int().nullable().describe('When a delivery last ended, well or badly, in milliseconds since 1970.'),
  failure: z.string().nullable().describe('Why that delivery failed, as a sentence.'),
});

export const alertsSummary = z.object({
  channels: z.array(channelSummary),
  dropped: channelSummary
    .pick({ kind: true, host: true })
    .nullable()
    .describe(
      'The last channel that was dropped because its service no longer knew it, until another of its kind is added.',
    ),
});

export type ChannelAdded = z.output<typeof channelAdded>;
export type ChannelSummary = z.output<typeof channelSummary>;
export type AlertsSummary = z.output<typeof alertsSummary>;

/** What a service worker reads with `event.data.json()`. All of it is plain text. */
export interface PushPayload {
  title: string;
  body: string;
  /** The table's page, with no token. */
  url: string;
  /** The table's id, so that a newer notification can replace an older. */
  tag: string;
}
