import { describe, expect, test } from 'vitest';
import { MOST_WORDS } from '../../../src/kernel/speaking-order.ts';
import { MOST_ANSWERS } from '../../../src/tables/bots/awaited.ts';
import { HOLD_BEATS, setUndisturbed } from '../../../src/tables/bots/bargaining.ts';
import { hurry, setPace } from '../../../src/tables/bots/pace.ts';
import { BEAT_MS } from '../hosted.ts';
import { bazaar, offer, reply } from './bazaar.ts';

const ring = { type: 'ring' };
const step = { type: 'step' };
/** Well within a beat, and longer than `after` takes to settle. */
const MOMENT = 100;

/** Each of those seats makes the offer once, which it notes in its memory. */
const once =
  (seats, made) =>
  ({ seat, memory, has }) =>
    seats.includes(seat) && has('offer') && !memory.includes('offered') && memory.push('offered') ? made : null;

describe.each([
  ['on the main thread', false],
  ['that think', true],
])('bots %s', (_, thinks) => {
  test('all make their offers, and then answer, within the awaited bot’s pause', async () => {
    const table = await bazaar({ thinks, plan: once([2, 3], offer(1)) });
    await table.play(0, ring);
    expect(await table.after(0)).toBe(1);
    expect(await table.deeds()).toEqual(['ring 0', 'offer 2', 'offer 3', 'reply 1', 'reply 1']);
    expect([await table.after(2 * BEAT_MS - MOMENT), await table.after(MOMENT)]).toEqual([1, 2]);
    expect(table.reported).toEqual([]);
  });

  test('have their word while a person is awaited, and no more than in a simulation', async () => {
    const plan = ({ seat, has }) => (seat === 2 && !has('reply') ? offer(3) : null);
    const table = await bazaar({ thinks, people: 2, plan });
    await table.play(0, ring);
    await table.after(0);
    expect((await table.deeds()).slice(1)).toEqual([
      ...Array(MOST_WORDS).fill('offer 2'),
      ...Array(MOST_WORDS).fill('reply 3'),
    ]);
  });

  test('answer a person within half a beat, and leave him time to take up a counter', async () => {
    const table = await bazaar({ thinks, plan: ({ has }) => (has('reply') ? reply('counter') : null) });
    await table.play(0, step);
    await table.play(0, offer(1));
    await table.after(BEAT_MS / 2);
    expect((await table.deeds()).at(-1)).toBe('reply 1');
    expect(await table.after(HOLD_BEATS.offer * BEAT_MS)).toBe(1);
    await table.play(0, reply('accept'));
    expect(await table.after(0)).toBe(2);
  });

  test('make one person three unasked offers a year between them, and go on with the game', async () => {
    const told = [];
    const plan = ({ has, undisturbed }) => (told.push(undisturbed) && has('offer') ? offer(0) : null);
    const table = await bazaar({ thinks, plan });
    const offers = async () => (await table.deeds()).filter((deed) => deed.startsWith('offer')).length;
    for (const year of [1, 2]) {
      await table.play(0, ring);
      await table.after(0);
      await table.change((draft) => hurry(draft, 0));
      expect([await table.after(2 * BEAT_MS), await offers()]).toEqual([4 * year, 3 * year]);
    }
    expect([told[0], told.at(-1), table.reported]).toEqual([[], [0], []]);
  });
});

test('a person’s offer is answered before the stirred have all spoken', async () => {
  const table = await bazaar({ thinks: true, plan: once([2, 3], offer(1)) });
  await table.play(0, ring);
  await table.play(0, offer(1));
  await table.after(0);
  expect((await table.deeds()).slice(1, 4)).toEqual(['offer 0', 'reply 1', 'offer 2']);
});

test('bots that would haggle for ever are stopped', async () => {
  const opening = once([2], offer(3));
  const table = await bazaar({ plan: (bot) => (bot.has('reply') ? reply('counter') : opening(bot)) });
  await table.play(0, ring);
  await table.after(0);
  expect(await table.after(2 * BEAT_MS)).toBe(2);
  // The first counter is a stirred bot's word, and the last reply is the host's refusal.
  expect((await table.deeds()).filter((deed) => deed.startsWith('reply'))).toHaveLength(MOST_ANSWERS + 2);
});

/** Bot 3 has made seat 0 an offer, and bot 2 is awaited, or bot 1 where he is alone. Gives the beats until it moves. */
async function beatsHeld({ people = 1, secret = false, pace = 'calm', ...settings }) {
  const table = await bazaar({ people, plan: once([3], offer(0, secret)), ...settings });
  await table.change((draft) => setPace(draft, pace));
  if (people === 2) await table.play(0, step);
  await table.play(people - 1, ring);
  let beats = 0;
  for (await table.after(0); table.state().view.turn === people; beats++) await table.turnAfter(BEAT_MS + 1);
  return beats;
}

test.each([
  ['alone', {}, HOLD_BEATS.offerAlone],
  ['alone, at the instant pace and in private', { pace: 'instant', secret: true }, HOLD_BEATS.offerAlone],
  ['in company', { people: 2, pace: 'brisk' }, HOLD_BEATS.offer],
  ['in company, where it would betray a private offer', { people: 2, secret: true }, 2],
  ['in company, at the instant pace', { people: 2, pace: 'instant' }, 0],
  ['in a game over weeks', { people: 2, days: 2 }, 2],
])('the wait for a person’s answer %s', async (_, settings, beats) => {
  expect(await beatsHeld(settings)).toBe(beats);
});

test('the table waits until he has answered each new offer, across a restart', async () => {
  const table = await bazaar({ plan: once([2, 3], offer(0)) });
  await table.play(0, ring);
  await table.after(2 * BEAT_MS);
  await table.restart();
  await table.play(0, reply('refuse'));
  expect(await table.after(2 * BEAT_MS)).toBe(1);
  await table.play(0, reply('refuse'));
  expect(await table.after(0)).toBe(2);
});

test('an offer that he passes over for his own move holds nothing up', async () => {
  const table = await bazaar({ people: 2, plan: once([3], offer(1)) });
  await table.play(0, ring);
  await table.after(0);
  await table.play(1, step);
  expect(await table.after(2 * BEAT_MS)).toBe(3);
});

test('a refusal can be read before the bot moves on', async () => {
  const table = await bazaar({ plan: ({ has }) => (has('reply') ? reply('refuse') : null) });
  await table.play(0, step);
  await table.play(0, offer(1));
  await table.after(BEAT_MS / 3);
  expect([await table.after((HOLD_BEATS.refusal - 1) * BEAT_MS), await table.after(BEAT_MS)]).toEqual([1, 2]);
});

test('a person who wants no offers gets none, tells nobody, and still has his own countered', async () => {
  const table = await bazaar({ plan: ({ has }) => (has('reply') ? reply('counter') : has('step') ? null : offer(0)) });
  const others = table.watch(null);
  await table.change((draft) => setUndisturbed(draft, 0, true));
  expect([table.state(0).undisturbed, table.state(null).undisturbed, others]).toEqual([true, false, []]);
  await table.play(0, ring);
  await table.play(0, offer(2));
  await table.after(BEAT_MS);
  expect(await table.deeds()).toEqual(['ring 0', 'offer 0', 'reply 2']);
  expect(table.state(0).decisions.some(({ invited }) => invited)).toBe(true);
});

test('words about a private offer reach its parties alone, though the action shows something to all', async () => {
  const table = await bazaar({ people: 2 });
  await table.play(0, offer(2, true));
  await table.after(BEAT_MS);
  expect((await table.log(1)).at(-1).events).toEqual([{ type: 'rumour' }]);
  expect([await table.remarks(0), await table.remarks(1), await table.remarks(null)]).toEqual([
    ['2: reply of 2'],
    [],
    [],
  ]);
});

test('words wait for the act that they go with to be seen, and are lost with it', async () => {
  const table = await bazaar({ people: 2, plan: once([2, 3], { type: 'dagger' }) });
  await table.play(0, ring);
  await table.after(0);
  expect(await table.remarks(0)).toEqual([]);
  await table.play(1, step);
  await table.after(2 * BEAT_MS);
  await table.after(2 * BEAT_MS);
  expect(await table.remarks(0)).toEqual(['2: dagger of 2', '2: step of 2', '3: step of 3']);
});
