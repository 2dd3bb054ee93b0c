import { ECDH } from 'node:crypto';
import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from 'web-push';
import { DAY_SECONDS, LIMITS } from '../../protocol/limits.ts';
import type { Store } from '../../store/store.ts';
import { hashKey } from '../model/access.ts';
import type { Address, PushKeys } from '../model/alerts.ts';
import { type AllowedHost, faultInAddress } from './allow-list.ts';
import type { Delivery } from './deliver.ts';
import { deliver, type Parcel } from './deliver.ts';
import type { AlertMessage } from './words.ts';
import { pushPayload, webhookBody } from './words.ts';

/** A push service keeps an alert for a phone that is off for as long as any decision can wait. */
const PUSH_TTL_SECONDS = LIMITS.daysPerDecision.max * DAY_SECONDS;
/** Push services want an https or mailto address for the sender, which a server at home does not have. */
const NO_CONTACT = 'mailto:ides@example.com';
const POINT_BYTES = 65;
const AUTH_BYTES = 16;
/** The most that RFC 8030 allows, and a length that Apple's service can decode as base64. */
const TOPIC_LENGTH = 32;
const DISCORD_PATH = /^\/api(?:\/v\d+)?(\/webhooks\/\d+\/.+)$/;

export interface TransportSettings {
  allowed: readonly AllowedHost[];
  vapid: VapidKeys;
  /** Where links point. A function, since the port is known only once the server listens. */
  origin(): string;
}

/** Made once and kept, because a browser's subscription is tied to the public key. */
export async function vapidKeysIn(store: Store): Promise<VapidKeys> {
  return JSON.parse(await store.keepFirst('vapid-keys', JSON.stringify(generateVAPIDKeys())));
}

export function createTransport({ allowed, vapid, origin }: TransportSettings): Transport {
  function faultIn(address: Address): string | null {
    return faultInAddress(address.url, allowed) ?? (address.kind === 'push' ? faultInKeys(address.keys) : null);
  }

  function parcelFor(address: Address, message: AlertMessage): Parcel {
    const link = `${origin()}/t/${message.table}`;
    if (address.kind === 'webhook') {
      return { headers: { 'content-type': 'application/json' }, body: webhookBody(message, link) };
    }
    const subscription = { endpoint: address.url, keys: address.keys };
    return generateRequestDetails(subscription, JSON.stringify(pushPayload(message, link)), {
      vapidDetails: { ...vapid, subject: link.startsWith('https:') ? origin() : NO_CONTACT },
      TTL: PUSH_TTL_SECONDS,
      urgency: 'high',
      // A table's newer alert replaces one that is still waiting. The service reads this, and the id opens the table.
      topic: hashKey('topic', message.table).slice(0, TOPIC_LENGTH),
    });
  }

  return {
    faultIn,
    async send(address, message, signal) {
      // The list may have changed since the channel was added.
      const why = faultIn(address);
      return why ? { result: 'refused', why } : deliver(urlFor(address), parcelFor(address, message), signal);
    },
  };
}

/**
 * The address that Discord gives out reaches an old version of its API, whose Retry-After is in milliseconds. And
 * without `wait`, it reports success for a message that it then fails to save.
 */
function urlFor(address: Address): URL {
  const url = new URL(address.url);
  if (address.kind === 'webhook' && DISCORD_PATH.test(url.pathname)) {
    url.pathname = url.pathname.replace(DISCORD_PATH, '/api/v10$1');
    url.searchParams.set('wait', 'true');
  }
  return url;
}

function faultInKeys({ p256dh, auth }: PushKeys): string | null {
  if (Buffer.from(auth, 'base64url').length !== AUTH_BYTES) return `A subscription’s "auth" has ${AUTH_BYTES} bytes.`;
  return isPublicKey(Buffer.from(p256dh, 'base64url'))
    ? null
    : 'The subscription’s "p256dh" is not a P-256 public key.';
}

function isPublicKey(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return point.length === POINT_BYTES;
  } catch {
    return false;
  }
}

/** The way out of the server. */
export interface Transport {
  /** Why nothing can be sent there, or null. */
  faultIn(address: Address): string | null;
  send(address: Address, message: AlertMessage, signal: AbortSignal): Promise<Delivery>;
}
