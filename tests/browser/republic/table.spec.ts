import { expect, expectAccessible, test } from '../fixtures.ts';
import { formOf } from './player.ts';
import { SCENES } from './scenes.ts';
import { stage } from './staging.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function sitAt(page, server, { state }, seat = 0) {
  const table = await stage(server, state);
  await page.goto(table.links[seat]);
  return table;
}

test('on a phone, the second step of the design opens at its head', async ({ page, server }) => {
  await sitAt(page, server, SCENES['name-statesman']());
  await press(page, 'Roll his dice');
  await expect(page.getByText('The dice give him Loyalty')).toBeInViewport();
});

test('an offer of cards is answered first, and then trading is finished', async ({ page, server }) => {
  await sitAt(page, server, SCENES['answer-offer'](), 1);
  await press(page, 'Accept');
  await expect(formOf(page, 'finish-trading')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your secrets' })).toContainText('Tribune');
});

test('the tab and the home page say which table is waiting', async ({ page, server }) => {
  await sitAt(page, server, SCENES.propose());
  await expect(page).toHaveTitle(/^Your turn/);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /Early Republic, year 1 · your turn/ })).toBeVisible();
});

test('the big screen shows every faction without scrolling, and no hand', async ({ page, server }) => {
  const { id } = await stage(server, SCENES.veto().state);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`/t/${id}/screen`);
  await expect(page.getByRole('region', { name: 'Octavia’s faction' })).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('region', { name: 'The Senate' })).toContainText('To raise 2 legions.');
  await expect(page.getByRole('region', { name: 'Your secrets' })).toBeHidden();
  await expectAccessible(page);
});
