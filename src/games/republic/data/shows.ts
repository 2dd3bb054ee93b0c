import { frozen } from '../../../kernel/json.ts';

/** A show raises its sponsor's Popularity by its `size`, and lowers Unrest by as much [1.07.6]. */
export const SHOWS = frozen({
  'slice-and-dice': { name: 'Slice and Dice', price: 7, size: 1 },
  'blood-fest': { name: 'Blood Fest', price: 13, size: 2 },
  'gladiator-gala': { name: 'Gladiator Gala', price: 18, size: 3 },
});
export type ShowId = keyof typeof SHOWS;
export const SHOW_IDS = Object.keys(SHOWS) as readonly ShowId[];
