import { expect, test } from 'vitest';
import { senatorName } from '../../../src/games/republic/text/names.ts';

const design = (name, number) => ({ name, number });

test.each([
  [
    [design('Novus', 30), design('Celer', 29)],
    ['Novus', 'Celer'],
  ],
  [
    [design('Novus', 30), design('Novus', 29)],
    ['Novus (30)', 'Novus (29)'],
  ],
  [
    [design('Novus', 30), design('Novus', 30)],
    ['Novus (30A)', 'Novus (30B)'],
  ],
  [
    [design('Fabius', 30), design('Caesar', 29)],
    ['Fabius (30)', 'Caesar (29)'],
  ],
])('the designed statesmen %j are told apart as %j', (designs, names) => {
  expect(['designed-0', 'designed-1'].map((id) => senatorName({ designs }, id))).toEqual(names);
});
