import { createHmac } from 'node:crypto';
import type { Store } from '../../store/store.ts';
import { newToken } from '../model/access.ts';

/**
 * Makes the tokens, invitations and table ids of requests that have a key. Each is worked out from the request, so any
 * server gives a repeat the same answer, and the database still holds only its hash.
 */
export class KeySecrets {
  #secret: string | undefined;

  constructor(private readonly store: Store) {}

  /** The whole request counts, so that two people who happen to use one key are not given one seat. */
  async tokenFor(scope: unknown, request: { key?: string }): Promise<string> {
    return request.key === undefined ? newToken() : (await this.#digest(scope, request)).toString('base64url', 0, 24);
  }

  async tableIdFor(request: { key: string }): Promise<string> {
    return (await this.#digest('table', request)).toString('hex', 0, 8);
  }

  async #digest(...parts: unknown[]): Promise<Buffer> {
    this.#secret ??= await this.store.keepFirst('key-secret', newToken());
    return createHmac('sha256', this.#secret).update(JSON.stringify(parts)).digest();
  }
}
