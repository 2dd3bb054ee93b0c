import { call, governorships, levy, move, otherBusiness } from '../../republic/phases/senate/sitting.ts';
import { position } from '../../republic/position.ts';
import { expect, expectAccessible, photograph, test } from '../fixtures.ts';
import { formOf } from './player.ts';
import { stage } from './staging.ts';

const button = (where, name) => where.getByRole('button', { name, exact: true });
const press = (where, name) => button(where, name).click();
const called = (given) => call(move(otherBusiness({ goOn: true, ...given }), levy(2)));

test('a veto’s prompt has its remedy, and the host can move on without being shown who holds it up', async ({
  page,
  server,
  device,
}) => {
  const hands = { 1: ['murder-of-a-tribune'], 2: ['tribune'] };
  const { state } = called({ options: { scenario: 'late' }, hands }).act(2, 'veto', { with: 'tribune' });
  const { links, answered } = await stage(server, state);
  const marcus = await device();
  await marcus.goto(links[1]);
  const prompt = formOf(marcus, 'pass');
  await expect(prompt).toContainText(/vetoes the motion to raise 2 legions.*it fails/);
  await expect(button(prompt, 'Let the veto kill the motion')).toBeVisible();
  await expectAccessible(marcus);
  await photograph(marcus, 'prompt-veto');
  await press(prompt, 'Murder the Tribune…');
  await expect(button(marcus, 'Roll to kill him')).toBeVisible();
  await press(marcus, 'Never mind');

  // A staged table has no wait until somebody acts.
  await press(marcus, 'Stops');
  await formOf(marcus, 'set-stops').locator('.button.primary').click();
  await expect(button(marcus, 'Move the game on…')).toHaveCount(0);
  await page.goto(links[0]);
  await press(page, 'Move the game on…');
  const asking = page.getByRole('dialog');
  await expect(asking).toContainText('whoever the game is waiting for');
  await expect(asking).not.toContainText('Marcus');
  await photograph(page, 'prompt-move-on');
  await press(asking, 'Keep waiting');
  expect(answered()).not.toContainEqual({ seat: 1, type: 'pass' });
  await press(page, 'Move the game on…');
  await press(asking, 'Move on without them');
  await expect(formOf(page, 'propose')).toBeVisible();
  expect(answered()).toContainEqual({ seat: 1, type: 'pass' });
  await expect(button(page, 'Move the game on…')).toHaveCount(0);
});

test('the only candidate is named on the button that seats him', async ({ page, server }) => {
  const { state } = governorships({
    goOn: true,
    factions: [['cornelius'], ['julius'], ['fabius']],
    provinces: ['sicilia', 'africa'],
  });
  await page.goto((await stage(server, state)).links[0]);
  await formOf(page).locator('.chip', { hasText: 'Sicilia' }).click();
  await expect(formOf(page)).toContainText(/give Sicilia to Fabius.*there is no vote/);
  await photograph(page, 'prompt-seat');
  await press(page, 'Seat Fabius');
  await expect(page.getByRole('log', { name: 'Latest news' })).toContainText('Fabius left to govern');
});

test('nothing that is out of sight blocks a form', async ({ page, server }) => {
  const vote = await stage(server, called({ senators: { fabius: { talents: 5 } } }).state);
  await page.goto(vote.links[0]);
  await press(page, 'Split or buy votes');
  const fabius = page.getByRole('group', { name: /^Fabius/ });
  await fabius.getByText('For', { exact: true }).click();
  await page.getByLabel('Votes bought by Fabius', { exact: true }).fill('3');
  await fabius.getByText('Abstain').click();
  await page
    .getByRole('group', { name: /^Cornelius/ })
    .getByText('For', { exact: true })
    .click();
  await press(page, 'Cast 3 for, 0 against');
  await expect.poll(vote.answered).toContainEqual({ seat: 0, type: 'vote' });

  // A gift changes what there is to share, after he has begun to share it.
  const revenue = await stage(server, position({ phase: 'revenue', goOn: true }).state);
  await page.goto(revenue.links[0]);
  await press(page, 'All to the treasury');
  await press(page, 'Give talents');
  await formOf(page, 'give').locator('.chip', { hasText: 'Marcus' }).first().click();
  await formOf(page, 'give').locator('fieldset', { hasText: 'From which purse?' }).locator('.chip').first().click();
  await press(page, 'Give');
  await press(page, 'Done');
  await expect.poll(revenue.answered).toContainEqual({ seat: 0, type: 'redistribute' });
});
