import { CAESARS_SPACE } from '../../../games/caesar/rules.ts';
import { at, range } from '../../../kernel/lists.ts';

/** The drawing's units. Across it, 0 is the middle. */
export const HEIGHT = 412;
export const STEP_HEIGHT = 53;
export const RISER = 16;
const DAIS = 131;

const WIDEST_SLOT = 74;
const SLOT_FOR_A_NAME = 40;
const SLOT_FOR_FULL_SIZE = 31;
/** Kept clear on either side of Caesar. */
const CAESARS_ROOM = 30;

export interface Place {
  x: number;
  y: number;
  scale: number;
  /** How wide his name may be; 0 in a crowd. */
  nameWidth: number;
}

/** Where the feet of those on a space are. */
export function floorOf(space: number): number {
  return DAIS + (CAESARS_SPACE - space) * STEP_HEIGHT;
}

/** Half the width of a space's step. They narrow toward Caesar. */
export function reachOf(space: number, width: number): number {
  return width / 2 - 2 - (space - 1) * 7;
}

/** Each senator's place, in seat order along his step. */
export function placesOn(spaces: readonly number[], width: number): Place[] {
  const steps = spaces.map((space) => Math.min(space, CAESARS_SPACE));
  return steps.map((step, seat) => {
    const crowd = range(steps.length).filter((other) => steps[other] === step);
    const gap = step === CAESARS_SPACE ? CAESARS_ROOM : 0;
    // Beside Caesar they stand in two halves, so an odd one out still takes room on both sides.
    const count = gap ? Math.ceil(crowd.length / 2) * 2 : crowd.length;
    const slot = Math.min(WIDEST_SLOT, (2 * (reachOf(step, width) - 26 - gap)) / count);
    const index = crowd.indexOf(seat);
    const x = (index - (count - 1) / 2) * slot;
    const squeezed = slot < SLOT_FOR_FULL_SIZE * 0.7;
    return {
      x: x + Math.sign(x) * gap,
      y: floorOf(step) + (squeezed ? (index % 2) * 22 - 8 : 0),
      scale: Math.min(1, (squeezed ? slot * 1.6 : slot) / SLOT_FOR_FULL_SIZE),
      nameWidth: slot < SLOT_FOR_A_NAME ? 0 : slot,
    };
  });
}

/** The seats in the order in which they pile in: nearest first. */
export function nearestFirst(spaces: readonly number[]): number[] {
  return range(spaces.length).sort((a, b) => at(spaces, b) - at(spaces, a));
}

/** The place in the scrum around Caesar of whoever got there at this rank. */
export function placeInScrum(rank: number): Place {
  const row = Math.floor(rank / 8);
  const side = rank % 2 === 0 ? -1 : 1;
  return { x: side * (22 + Math.floor((rank % 8) / 2) * 19 - row * 6), y: DAIS + row * 14, scale: 1, nameWidth: 0 };
}
