import { findSenator } from '../../basics/senators.ts';
import { changeInfluence } from '../../basics/standing.ts';
import { tell } from '../../flow/play.ts';
import type { BusinessRules } from '../../senate/business/rules.ts';
import { enactLaw } from '../../senate/laws.ts';
import { sessionOf } from '../../senate/sitting.ts';

export const SPONSORS_INFLUENCE = { sponsor: 3, cosponsor: 1 } as const;

/** Nobody proposes it, and the death of a sponsor does not stop it [2.06.3]. */
export const passLaw: BusinessRules<'law'> = {
  offer: () => null,
  read: (answer) => answer,
  immune: true,
  pass(play, bill) {
    sessionOf(play.board).laws.shift();
    enactLaw(play, bill.seat, bill.law, bill.repeal);
    for (const part of ['sponsor', 'cosponsor'] as const) {
      const senator = findSenator(play.board, bill[part]);
      if (senator) changeInfluence(play, senator, SPONSORS_INFLUENCE[part], bill.law);
    }
  },
  fail(play, { law }) {
    sessionOf(play.board).laws.shift();
    play.board.discards.push(law);
    tell(play, { type: 'law-rejected', law });
  },
};
