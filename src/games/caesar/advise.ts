import { z } from 'zod';
import { InvalidInput } from '../../kernel/errors.ts';
import { parse } from '../../kernel/parse.ts';
import { CAESARS_SPACE, FIRST_SPACE, SEATS, STEPS } from './rules.ts';
import { crowdOdds } from './solver/crowd.ts';
import { type PackedStrategy, unpack } from './solver/packing.ts';
import { byStep, type Position, type Strategy, situationsIn } from './solver/standings.ts';
import two from './strategies/2.json';
import three from './strategies/3.json';
import four from './strategies/4.json';
import five from './strategies/5.json';

// A page that imports this file downloads all four. It should use `fetchStrategy`, which takes only one.
const SHIPPED: readonly PackedStrategy[] = [two, three, four, five];
const unpacked = new Map<number, Strategy>();

function strategyFor(seats: number): Strategy | undefined {
  const packed = SHIPPED.find((strategy) => strategy.seats === seats);
  if (packed && !unpacked.has(seats)) unpacked.set(seats, unpack(packed));
  return unpacked.get(seats);
}

const TABLE_SIZE = `a table seats ${SEATS.min} to ${SEATS.max} senators`;
const SPACE = `a space is a whole number from ${FIRST_SPACE} to ${CAESARS_SPACE - 1}`;

const positionSchema = z.object({
  spaces: z
    .array(
      z
        .int(SPACE)
        .min(FIRST_SPACE, SPACE)
        .max(CAESARS_SPACE - 1, `${SPACE}, as the game is over once a senator reaches ${CAESARS_SPACE}`),
    )
    .min(SEATS.min, TABLE_SIZE)
    .max(SEATS.max, TABLE_SIZE),
  lastPicks: z.array(z.literal([...STEPS, null], 'a last pick is -1, 0, 1, 2 or null')),
});

/** For each seat, the chances of picking −1, 0, 1 and 2. */
export function advise(position: Position): number[][] {
  const { spaces, lastPicks } = parse(positionSchema, position, 'The position');
  if (spaces.length !== lastPicks.length) {
    throw new InvalidInput(
      `The position cannot be used: "spaces" lists ${spaces.length} senators, but "lastPicks" lists ${lastPicks.length}.`,
    );
  }
  return adviceOn({ spaces, lastPicks }).chances;
}

/** The same for a position that is known to be sound, and whether the chances were solved or approximated. */
export function adviceOn(position: Position): { chances: number[][]; solved: boolean } {
  const strategy = strategyFor(position.spaces.length);
  const situations = strategy && situationsIn(position);
  return situations
    ? { chances: situations.map((situation) => byStep(strategy.chances, situation)), solved: true }
    : { chances: crowdOdds(position).map(({ chances }) => [...chances]), solved: false };
}
