// scripts/try-package.js compiles this strictly, and runs it, where Ides has been installed.
import {
  advise,
  caesar,
  createBot,
  IllegalAction,
  playOut,
  type Republic,
  republic,
  resumeMatch,
  simulate,
  startMatch,
  type TableState,
} from 'ides';

const party = startMatch(caesar, { seats: 3, seed: 1 });
const chances: number[][] = advise(party.view(null));
try {
  // @ts-expect-error There is no step of 3.
  party.act(0, { type: 'pick', step: 3 });
  throw new Error('A step of 3 was allowed.');
} catch (error) {
  if (!(error instanceof IllegalAction)) throw error;
}
const { games } = await simulate(caesar, { games: 10, seats: 3, bots: ['cunning'], seed: 1, options: {} });

const rome = resumeMatch(republic, startMatch(republic, { seats: 3, seed: 1, options: { scenario: 'late' } }).save());
playOut(
  rome,
  [0, 1, 2].map((seed) => createBot(republic, 'steady', { seed })),
);
const view: TableState<Republic>['view'] = rome.view(null);
// @ts-expect-error The year is a number.
const year: string = view.board.turn;

console.log(`Played both games: ${games} of Kill Caesar from ${chances[0]}, and the Republic to year ${year}.`);
