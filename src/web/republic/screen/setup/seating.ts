import { FEWEST_WITHOUT_NEUTRALS, factionsFor, SEATS } from '../../../../games/republic/pages/data.ts';
import type { Options } from '../../../../games/republic/pages/model.ts';

// The lobby uses these, so they do without the options' schema, which would weigh on every page.

export function fewestSeats({ advanced }: Options): number {
  return advanced.length > 0 ? FEWEST_WITHOUT_NEUTRALS : SEATS.min;
}

/** Null if so many seats need no Neutrals. */
export function neutralsInWords(seats: number): string | null {
  const neutrals = factionsFor(seats) - seats;
  return neutrals > 0
    ? `The other ${neutrals} factions are Neutrals, run by charts. The Senate holds no votes: a coalition shares out the spoils.`
    : null;
}

export function noteOnSeats(seats: number, options: Options): string | null {
  return seats < fewestSeats(options)
    ? `This table has advanced rules, which need ${FEWEST_WITHOUT_NEUTRALS} seats or more.`
    : neutralsInWords(seats);
}
