import { randomStep, SEATS } from './rules.js';

/** The people at one table, each with a socket. A subclass fills `seats`, and sends picks in its server's way. */
export class Party {
  /** Each has the `view` and `version` that it was last sent, and can `close`. */
  seats = [];
  unanswered = 0;
  #waiting = null;

  /** The next senator picks. Resolves once every seat has been told. */
  pick(choose = randomStep) {
    const seat = this.seats[0].view.picked.indexOf(false);
    return this.#shownToAll(1, () => this.sendPick(seat, choose(this.seats[seat].view, seat)));
  }

  /** Every senator picks at once. Resolves once every seat has seen the picks revealed. */
  playRound() {
    return this.#shownToAll(SEATS, () => {
      for (const [seat, { view }] of this.seats.entries()) this.sendPick(seat, randomStep(view, seat));
    });
  }

  async playAgainIfOver() {
    if (this.seats[0].view.outcome) await this.#shownToAll(1, () => this.sendAgain());
  }

  async play(picks, choose) {
    for (let made = 0; made < picks; made++) {
      await this.pick(choose);
      await this.playAgainIfOver();
    }
  }

  async playRounds(rounds) {
    for (let played = 0; played < rounds; played++) {
      await this.playRound();
      await this.playAgainIfOver();
    }
  }

  close() {
    for (const seat of this.seats) seat.close();
  }

  until(holds) {
    return new Promise((resolve) => {
      this.#waiting = { holds, resolve };
      this.heard();
    });
  }

  heard() {
    if (!this.#waiting?.holds()) return;
    this.#waiting.resolve();
    this.#waiting = null;
  }

  async #shownToAll(moves, send) {
    const after = this.seats[0].version + moves;
    await send();
    await this.until(() => this.unanswered === 0 && this.seats.every(({ version }) => version === after));
  }
}

/** Opens them a few at a time, as a crowd would overflow the server's queue of connections. */
export async function openTables(Table, url, count) {
  const tables = [];
  while (tables.length < count) {
    const some = Array.from({ length: Math.min(20, count - tables.length) }, () => Table.open(url));
    tables.push(...(await Promise.all(some)));
  }
  return tables;
}
