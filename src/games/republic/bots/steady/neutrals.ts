import { at, isAmong } from '../../../../kernel/lists.ts';
import { getWar } from '../../common/wars/series.ts';
import { combinedStrength } from '../../common/wars/strength.ts';
import { CONCESSION_IDS, type ConcessionId, type LawId, type StatesmanId } from '../../data/cards/ids.ts';
import { GIFTS } from '../../data/figures.ts';
import { isNeutral } from '../../model/factions.ts';
import type { EnemyId } from '../../model/parts.ts';
import type { Senator } from '../../model/senator.ts';
import { getAligned } from '../../model/senators.ts';
import { canPlayStatesman } from '../../modules/neutrals/cards.ts';
import { plottersAgainst } from '../../modules/neutrals/senate/assassination.ts';
import { lieutenantOf } from '../../phases/senate/business/movements.ts';
import { fieldsUnder, limitsOf, offered, type Policy, ranked, senatorsOffered } from '../policy.ts';
import { generalshipOf } from './elections.ts';
import { isWorthPlaying } from './laws.ts';
import { wouldRuleByVictory } from './opinions.ts';
import { concessionaire } from './patronage.ts';
import { wouldRule } from './rivals.ts';

// A Player among Neutrals: his cards, and what he settles for them as the Dominant Player.

/** More than any general's skill: a victory must not crown a rival, and should crown its own man. */
const CROWN = 100;

/** The ablest general goes to the strongest war, and the Rome Consul only when every other has gone. */
export const assignCommands: Policy<'assign-commands'> = ({ board, seat, fields }) => {
  const wars = ranked(
    fields.map(({ name }) => getWar(board, name)),
    (war) => combinedStrength(board, war),
  );
  const all = senatorsOffered(board, fields, fields[0]?.name ?? '');
  let free = all.length > wars.length ? all.filter(({ office }) => office !== 'rome-consul') : all;
  const commands: Partial<Record<EnemyId, string>> = {};
  for (const war of wars) {
    const merit = (one: Senator) =>
      generalshipOf(board, one) +
      (lieutenantOf(board, one.id)?.military ?? 0) +
      (wouldRuleByVictory(board, one, war) ? (one.seat === seat ? CROWN : -CROWN) : 0);
    free = ranked(free, merit);
    commands[war.id] = at(free.splice(0, 1), 0).id;
  }
  return commands;
};

/** A Neutral's governor has no vote for as long as he is away. */
export const setTerm: Policy<'set-term'> = ({ fields }) => ({ term: limitsOf(fields, 'term').max });

export const layCard: Policy<'lay-card'> = ({ board, seat, fields }) => {
  for (const card of offered<ConcessionId | LawId>(fields, 'card')) {
    const terms = fieldsUnder(fields, 'card', card);
    if (isAmong(CONCESSION_IDS, card)) {
      const holder = concessionaire(board, senatorsOffered(board, terms, 'senator'));
      if (holder) return { card, senator: holder.id };
    } else if (isWorthPlaying(board, seat, card)) {
      return terms.length > 0 ? { card, repeal: false } : { card };
    }
  }
  return null;
};

/** One that it can play, for anything but another that it can. */
export const buyStatesman: Policy<'buy-statesman'> = ({ board, seat, fields }) => {
  for (const statesman of offered<StatesmanId | null>(fields, 'statesman')) {
    if (statesman === null || !canPlayStatesman(board, seat, statesman)) continue;
    const payment = offered<StatesmanId | 'intrigue'>(fieldsUnder(fields, 'statesman', statesman), 'payment').find(
      (one) => one === 'intrigue' || !canPlayStatesman(board, seat, one),
    );
    if (payment) return { statesman, payment };
  }
  return null;
};

/** Against a rival who is one gift from the crown, and only when the lot may fall on a Neutral. */
export const demandAssassination: Policy<'demand-assassination'> = ({ board, seat, fields }) => {
  const target = offered(fields, 'target')
    .map((id) => getAligned(board, id))
    .filter((one) => one.seat !== seat && wouldRule(board, one, GIFTS[0].influence))
    .find((one) => plottersAgainst(board, one).some((plotter) => isNeutral(board, plotter)));
  return target ? { target: target.id } : null;
};
