import { botNames } from '../../kernel/bots.ts';
import type { Decision } from '../../kernel/decision.ts';
import type { Counsel } from '../../kernel/game.ts';
import type { Match } from '../../kernel/match.ts';
import { quote } from '../../kernel/words.ts';
import type { Hint } from '../../protocol/answers.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { hashKey, type Token, viewerOf } from '../model/access.ts';
import { Refusal } from '../model/refusal.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { firstOwed } from './awaited.ts';
import type { BotInput, Thinker } from './thinker.ts';

const ADVISER = 'cunning';

/** Works out one table's hints one at a time, so that a table that wants many takes turns with the others. */
export class Adviser {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly thinker: Thinker) {}

  hint(snapshot: Snapshot, match: Match | null, token: Token, named?: string): Promise<Hint> {
    return hint((input) => this.#ask(input), snapshot, match, token, named);
  }

  #ask(input: BotInput): Promise<Counsel | null> {
    const { thinker } = this;
    if (this.#waiting >= LIMITS.hintsWaitingPerTable || thinker.backlog >= LIMITS.tablesAwaitingHints) {
      throw new Refusal('too-many', 'Too many hints are being worked out already. Ask again in a moment.');
    }
    const counsel = this.#waiting++ === 0 ? thinker.ask(input) : this.#last.then(() => thinker.ask(input));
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
