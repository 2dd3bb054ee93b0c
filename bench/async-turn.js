import { republic, seededDice, startMatch } from 'ides';
import { player } from './async-player.js';
import { median } from './measure.js';
import { SEATS } from './republic.js';

const GAMES = 60;
const BUSY_FROM = 5;
const DAY = 24 * 60;
/** A player's second look comes this many minutes after his first, at least and at most. */
const GAP = { least: 8 * 60, most: 16 * 60 };

/** Everybody's two looks, in the order of the day. */
function timetable(seed) {
  const dice = seededDice(`${seed}/hours`);
  return Array.from({ length: SEATS }, (_, seat) => {
    const first = dice.roll(DAY);
    const second = first + GAP.least + dice.roll(GAP.most - GAP.least);
    return [first, second].map((minute) => ({ seat, at: (minute % DAY) / DAY }));
  })
    .flat()
    .sort((a, b) => a.at - b.at);
}

/** The type of decision that the game is waiting for. */
function waitOf(match) {
  return match.decisions(match.awaited[0]).find(({ required }) => required).type;
}

/** The turns of one game that were played to their end, each with its votes and the days spent on each kind of wait. */
function wholeTurns(seed, manner) {
  const match = startMatch(republic, { seats: SEATS, seed });
  const turns = [{ votes: 0, waits: {} }];
  const looks = Array.from({ length: SEATS }, (_, seat) => {
    const table = {
      view: () => match.view(seat),
      decisions: () => match.decisions(seat),
      act(action) {
        for (const { type } of match.act(seat, action)) {
          if (type === 'year-began') turns.push({ votes: 0, waits: {} });
          if (type === 'counted') turns.at(-1).votes++;
        }
      },
    };
    return player(table, `${seed}/${seat}`, manner);
  });
  const hours = timetable(seed);
  for (let look = 0; !match.outcome; look = (look + 1) % hours.length) {
    const { waits } = turns.at(-1);
    const wait = waitOf(match);
    waits[wait] = (waits[wait] ?? 0) + ((hours[look].at - hours.at(look - 1).at + 1) % 1);
    looks[hours[look].seat]();
  }
  // Setting up is turn 0, and the ending cuts the last turn short.
  return turns.slice(1, -1);
}

const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
const rounded = (days) => Math.round(days * 100) / 100;

function measure(manner) {
  const turns = Array.from({ length: GAMES }, (_, seed) => wholeTurns(seed, manner))
    .flat()
    .filter(({ votes }) => votes >= BUSY_FROM);
  const meanWaits = [...new Set(turns.flatMap(({ waits }) => Object.keys(waits)))]
    .map((type) => [type, rounded(sum(turns.map(({ waits }) => waits[type] ?? 0)) / turns.length)])
    .sort((a, b) => b[1] - a[1]);
  return {
    days: rounded(median(turns.map(({ waits }) => sum(Object.values(waits))))),
    turns: turns.length,
    votes: median(turns.map(({ votes }) => votes)),
    meanWaits: Object.fromEntries(meanWaits.filter(([, days]) => days > 0)),
  };
}

export function asyncTurn() {
  const ordered = measure({ early: true, orders: true });
  const early = measure({ early: true, orders: false });
  const plain = measure({ early: false, orders: false });
  const json = {
    medianDays: ordered.days,
    medianDaysWithoutOrders: plain.days,
    medianDaysWithEarlyVotesAndStops: early.days,
    turns: ordered.turns,
    turnsWithoutOrders: plain.turns,
    turnsWithEarlyVotesAndStops: early.turns,
    medianVotes: ordered.votes,
    meanDaysByDecision: ordered.meanWaits,
  };
  return {
    json,
    rows: [
      [`Median days for a turn of ${BUSY_FROM} votes or more, with orders`, json.medianDays],
      ['The same with early votes and stops alone', json.medianDaysWithEarlyVotesAndStops],
      ['The same without any of them', json.medianDaysWithoutOrders],
    ],
  };
}
