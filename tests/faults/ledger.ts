import assert from 'node:assert/strict';
import { gameNamed } from '../../src/games/registry.ts';
import { startMatch } from '../../src/kernel/match.ts';

/** What the players of one table have been promised, to hold its stored log and state against. */
export class Ledger {
  /** By version: the seat and the action. */
  #acknowledged = new Map();
  #audited = 0;
  #faces = [];
  /** The game, played again from the log with its dice. */
  #replay = null;

  constructor(id) {
    this.id = id;
  }

  get size() {
    return this.#acknowledged.size;
  }

  acknowledge(version, seat, action) {
    assert(version > this.#audited && !this.#acknowledged.has(version), this.#at(version, 'was acknowledged twice'));
    this.#acknowledged.set(version, { seat, action });
  }

  checkReached(version) {
    const promised = Math.max(this.#audited, ...this.#acknowledged.keys());
    assert(version >= promised, this.#at(promised, 'was acknowledged, and is lost'));
  }

  /** `state` is the spectator's, from a server at which no request is left unanswered. Each row is checked once. */
  async audit(store, state) {
    for (const { sequence, entry } of await store.log(this.id, this.#audited, state.version - this.#audited)) {
      assert(sequence === ++this.#audited, this.#at(this.#audited, 'is missing from the log'));
      this.#checkOwed(sequence, entry);
      this.#play(entry, state);
    }
    assert(this.#audited === state.version, this.#at(state.version, 'is missing from the log'));
    const replayed = JSON.parse(JSON.stringify(this.#replay?.view(null) ?? null));
    assert.deepEqual(state.view, replayed, this.#at(state.version, 'is not what its log leads to'));
  }

  /** So that the next audit reads the whole log again. */
  rewind() {
    this.#audited = 0;
    this.#replay = null;
  }

  #checkOwed(version, { by, seat, action }) {
    const owed = this.#acknowledged.get(version);
    if (owed) assert.deepEqual({ seat, action }, owed, this.#at(version, 'is not the action acknowledged'));
    else assert(by !== 'player', this.#at(version, 'is an action applied twice, or never acknowledged'));
  }

  #play({ type, seat, action, dice: faces = [] }, { game, players, options }) {
    this.#faces.push(...faces);
    const dice = { roll: () => this.#faces.shift() };
    if (type === 'acted') this.#replay.act(seat, action);
    if (type !== 'started') return;
    this.#replay = this.#replay?.rematch() ?? startMatch(gameNamed(game), { seats: players.length, options, dice });
  }

  #at(version, fault) {
    return `Version ${version} of table ${this.id} ${fault}.`;
  }
}
