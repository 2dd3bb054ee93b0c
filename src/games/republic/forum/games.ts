import { branches, choice, type Option } from '../../../kernel/decision.ts';
import { frozen } from '../../../kernel/json.ts';
import { pay } from '../basics/money.ts';
import { changePopularity } from '../basics/popularity.ts';
import { getSenator, idsOf, isCaptive, senatorsOf } from '../basics/senators.ts';
import { changeUnrest } from '../basics/standing.ts';
import { ask, type Pause } from '../flow/procedure.ts';
import type { StepOf } from '../state/state.ts';

/** A show raises its sponsor's Popularity by its `size`, and lowers Unrest by as much [1.07.6]. */
export const SHOWS = frozen({
  'slice-and-dice': { name: 'Slice and Dice', price: 7, size: 1 },
  'blood-fest': { name: 'Blood Fest', price: 13, size: 2 },
  'gladiator-gala': { name: 'Gladiator Gala', price: 18, size: 3 },
});
export type ShowId = keyof typeof SHOWS;
export const SHOW_IDS = Object.keys(SHOWS) as readonly ShowId[];

export const sponsorGames: Pause<StepOf<'initiative'>> = ask('games', {
  who: (_, { seat }) => seat,
  form({ board }, _, seat) {
    const senators = senatorsOf(board, seat).filter((senator) => !isCaptive(senator));
    const options: Option[] = [{ value: null }];
    for (const show of SHOW_IDS) {
      const sponsors = senators.filter(({ talents }) => talents >= SHOWS[show].price);
      if (sponsors.length > 0) options.push({ value: show, fields: [choice('senator', idsOf(sponsors))] });
    }
    return { fields: [branches('show', options)], fallback: { show: null } };
  },
  answer(play, _step, _seat, answer) {
    if (answer.show === null) return;
    const { price, size } = SHOWS[answer.show];
    const senator = getSenator(play.board, answer.senator);
    pay(play, senator, 'bank', price, answer.show);
    changePopularity(play, senator, size, answer.show);
    changeUnrest(play, -size, answer.show);
  },
});
