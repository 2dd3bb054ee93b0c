import { botNames } from '../kernel/bots.ts';
import type { Decision } from '../kernel/decision.ts';
import type { Counsel } from '../kernel/game.ts';
import type { Match } from '../kernel/match.ts';
import { quote } from '../kernel/words.ts';
import type { Hint } from '../protocol/answers.ts';
import { LIMITS } from '../protocol/limits.ts';
import { type Token, viewerOf } from './access.ts';
import { firstOwed } from './bot-turns.ts';
import type { Hosting } from './hosting.ts';
import { Refusal } from './refusal.ts';
import { hashKey } from './secrets.ts';
import type { Snapshot } from './snapshot.ts';
import type { Question, Thinker } from './thinking/question.ts';

const ADVISER = 'cunning';

/** Works out one table's hints one at a time, so that a table that wants many takes turns with the others. */
export class Adviser {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly hosting: Hosting) {}

  hint(snapshot: Snapshot, match: Match | null, token: Token, named?: string): Promise<Hint> {
    return hint((question) => this.#ask(question), snapshot, match, token, named);
  }

  #ask(question: Question): Promise<Counsel | null> {
    const { hints } = this.hosting.thinkers;
    if (this.#waiting >= LIMITS.hintsWaitingPerTable || hints.backlog >= LIMITS.tablesAwaitingHints) {
      throw new Refusal('too-many', 'Too many hints are being worked out already. Ask again in a moment.');
    }
    const counsel = this.#waiting++ === 0 ? hints.ask(question) : this.#last.then(() => hints.ask(question));
    this.#last = counsel.catch(() => null).then(() => this.#waiting--);
    return counsel;
  }
}

/** What the adviser would do about the decision named, or else about any that the seat has. */
async function hint(
  ask: Thinker['ask'],
  snapshot: Snapshot,
  match: Match | null,
  token: Token,
  named?: string,
): Promise<Hint> {
  const seat = viewerOf(snapshot, token);
  if (seat === null) throw new Refusal('wrong-token', 'Only a seated player can have a hint. Send your seat’s token.');
  if (!match) throw new Refusal('not-now', 'The game has not started yet.');
  if (match.outcome) throw new Refusal('not-now', 'The game is over.');
  if (seat >= match.seats) throw new Refusal('not-now', 'You play from the next game.');
  const { game } = match;
  if (!botNames(game).includes(ADVISER)) throw new Refusal('not-now', `${game.title} has no hints.`);
  const decisions = inQuestion(match.decisions(seat), named);

  // The token keeps a rival from working out which way a mixed strategy fell.
  const seed = hashKey(token, snapshot.startedAt, firstOwed(decisions)?.id ?? named);
  const counsel = await ask({ game: game.id, bot: ADVISER, view: match.view(seat), decisions, seed });
  const decision = decisions.find(({ type }) => type === counsel?.action.type);
  if (!counsel || !decision) throw new Refusal('not-now', `The ${ADVISER} bot would leave that as it is.`);
  return { decision: decision.id, action: counsel.action, reason: counsel.reason };
}

function inQuestion(open: Decision[], named: string | undefined): Decision[] {
  if (named === undefined) {
    if (!firstOwed(open)) throw new Refusal('not-now', 'You have nothing to decide now.');
    return open;
  }
  const decision = open.find(({ id }) => id === named);
  if (!decision)
    throw new Refusal('not-now', `The game has moved on: decision ${quote(named)} is not open to you now.`);
  return [decision];
}
