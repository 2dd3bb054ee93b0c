import { ACTS } from '../../../src/games/republic/flow/acts.ts';
import { ASIDES } from '../../../src/games/republic/flow/asides.ts';
import { PROCEDURES } from '../../../src/games/republic/flow/procedures.ts';
import { republic } from '../../../src/games/republic/game.ts';
import { resumeMatch } from '../../../src/kernel/match.ts';
import { expect, expectAccessible, test } from '../fixtures.ts';
import { fillIn, formOf } from './player.ts';
import { SCENES } from './scenes.ts';
import { stage } from './staging.ts';

/** The button that opens each decision that is not put to the player unasked. */
const OPENERS = {
  give: 'Give talents',
  'offer-cards': 'Offer cards',
  tribune: 'Tribune',
  veto: 'Tribune',
  graft: 'Buy off the Tribune',
  'murder-tribune': 'Murder the Tribune',
  'incite-mob': 'Incite the mob',
  assassinate: 'Dagger',
  'play-law': 'Play a law',
  fine: 'Fine a governor',
  'claim-concession': 'Claim a concession',
  conspire: 'Denounce a conspiracy',
  peddle: 'Peddle influence',
  ransom: 'Pay a ransom',
  'call-veterans': 'Call veterans from the rebel',
  cleopatra: 'Play Cleopatra',
  proscribe: 'Play Proscription',
  'set-stops': 'Stops',
  'show-card': 'Show a card',
  'raise-hand': 'Dagger',
};

/** Between them these have every kind of field and every form of its own. */
const CHECKED_FOR_ACCESS = [
  'name-statesman',
  'redistribute',
  'persuade',
  'propose',
  'vote',
  'play-bodyguards',
  'lose-units',
  'set-stops',
];

const RAW_ID = /undefined|NaN|\[object|\bnull\b|\b[a-z]+-\d\b|\b[a-z]+#\d/;

test('there is a scene for every type of decision', () => {
  const questions = Object.values(PROCEDURES).flatMap(({ stages }) =>
    Object.values(stages).flatMap((one) => one.questions ?? []),
  );
  const types = [...questions, ...ACTS, ...ASIDES].map(({ type }) => type);
  expect(Object.keys(SCENES).sort()).toEqual([...new Set([...types, 'pass'])].sort());
});

test('every type of decision is shown in words, and can be answered on a phone', async ({ page, server }) => {
  test.setTimeout(400_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [type, scene] of Object.entries(SCENES)) {
    await test.step(type, async () => {
      const { state } = scene();
      const match = resumeMatch(republic, { game: republic.id, format: republic.format, state });
      const seats = type === 'raise-hand' ? [1] : [...match.awaited, 0, 1, 2];
      const seat = seats.find((one) => match.decisions(one).some((decision) => decision.type === type));
      const { links, answered } = await stage(server, state);
      await page.goto(links[seat]);
      if (OPENERS[type])
        await page.getByRole('toolbar').getByRole('button', { name: OPENERS[type], exact: true }).click();

      // Reaching for the dagger is what raises a hand.
      if (type !== 'raise-hand') {
        const form = formOf(page, type);
        await expect(form).toBeVisible();
        expect(await page.locator('main').innerText()).not.toMatch(RAW_ID);
        if (CHECKED_FOR_ACCESS.includes(type)) await expectAccessible(page);
        if (process.env.IDES_SCREENSHOTS)
          await page.screenshot({ path: `${process.env.IDES_SCREENSHOTS}/${type}.png` });
        await fillIn(form);
      }
      await expect.poll(answered).toContainEqual({ seat, type });
    });
  }
});
