import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const list = (page: Page, name: string) => page.getByRole('list', { name });
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

test.beforeEach(async ({ page }) => {
  await page.goto('/assassination');
});

test('the chances under both rules follow the cards', async ({ page }) => {
  const caught = page.getByRole('row', { name: 'Assassin caught' }).getByRole('cell');
  await expect(caught).toHaveText(['50.0% 1/2', '33.3% 1/3']);
  await press(page, 'Secret Bodyguards held: more');
  await expect(caught).toHaveText(['88.9% 8/9', '75.0% 3/4']);
  await expect(list(page, 'Modifiers')).toContainText('Secret Bodyguards −1');
});

test('the table’s own dice are tapped and typed in, and a bodyguard catches the killer', async ({ page }) => {
  await press(page, 'Secret Bodyguards held: more');
  await page.keyboard.type('65');

  await expect(page.getByRole('button', { name: 'Play none' })).toContainText('The assassin goes free.');
  await expect(page.getByRole('button', { name: 'Play 1' })).toContainText('66.7% to catch the assassin (2/3)');
  await press(page, 'Play 1');
  await press(page, 'White die showing 4');

  await expect(heading(page, 'Killed and caught')).toBeVisible();
  await expect(list(page, 'How the dice read')).toContainText('4 − 1 = 3, so the assassin is caught.');
  const consequences = list(page, 'Consequences');
  await expect(consequences).toContainText('Discard 1 Secret Bodyguard.');
  await expect(consequences).toContainText('loses 5 Influence and 1 Popularity');

  await page.getByLabel('only senator').check();
  await expect(consequences).toContainText('His faction is eliminated.');
  await page.getByLabel('He was the Faction Leader').check();
  await expect(consequences).toContainText('His heir leads the faction.');
});

test('the page rolls, reads its own dice rightly, and starts again', async ({ page }) => {
  await press(page, 'Roll the dice');
  const dice = list(page, 'Dice rolled').getByRole('img');
  await expect(dice).toHaveCount(2);
  const face = async (index: number) => Number((await dice.nth(index).getAttribute('aria-label'))?.at(-1));
  const result = `${(await face(0)) >= 5 ? 'Killed' : 'Missed'} and ${(await face(1)) <= 3 ? 'caught' : 'free'}`;
  await expect(heading(page, result)).toBeVisible();

  await press(page, 'Start again');
  await expect(dice).toHaveCount(0);
  await expect(heading(page, result)).toBeHidden();
});

test('a wrong die is taken back, and a bodyguard kept secret is played late', async ({ page }) => {
  await press(page, 'Red die showing 5');
  await press(page, 'White die showing 1');
  await press(page, 'Undo');
  await press(page, 'White die showing 4');
  await expect(heading(page, 'Killed and free')).toBeVisible();

  await press(page, 'Reveal a Secret Bodyguard');
  await press(page, 'Play 1');
  await expect(heading(page, 'Missed and caught')).toBeVisible();
});

test('the attempt outlasts a reload, and Undo takes back each step in turn', async ({ page }) => {
  const strike = page.locator('main');
  const steps = [
    () => press(page, 'Red die showing 6'),
    () => press(page, 'White die showing 6'),
    () => press(page, 'Play 1'),
    () => press(page, 'White die showing 5'),
    () => press(page, 'Reveal another Secret Bodyguard'),
    () => press(page, 'Play 2'),
    () => press(page, 'Evil Omens: more'),
    () => page.getByLabel('only senator').check(),
    () => page.getByRole('radio', { name: 'Standard rule' }).check(),
    () => press(page, 'Roll the die'),
    () => press(page, 'Start again'),
  ];
  await press(page, 'Secret Bodyguards held: more');
  const seen = [];
  for (const step of steps) {
    seen.push(await strike.textContent());
    await step();
    await expect(strike).not.toHaveText(seen.at(-1));
  }
  for (const [undone, before] of seen.toReversed().entries()) {
    if (undone === 4) await page.reload();
    await press(page, 'Undo');
    await expect(strike).toHaveText(before);
  }
  await expect(page.getByRole('button', { name: 'Undo' })).toBeHidden();
});

test('the rule that was last used is kept, and stored nonsense is not', async ({ page }) => {
  await page.evaluate(() => {
    localStorage.setItem('ides.assassination-rule', '"standard"');
    localStorage.setItem('ides.assassination', '{"told":{"faces":[9,"x"],"held":-1},"steps":[null,7]}');
  });
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Standard rule' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Roll the die' })).toBeVisible();
});

test('1.09.74: under the standard rule the leader is tried, unless a Land Bill excuses him', async ({ page }) => {
  await page.getByRole('radio', { name: 'Standard rule' }).check();
  await press(page, 'White die showing 1');
  await expect(heading(page, 'Missed and caught')).toBeVisible();

  await press(page, /Popularity: more/);
  await press(page, /Popularity: more/);
  const consequences = list(page, 'Consequences');
  await expect(consequences).toContainText('His Faction Leader loses 5 Influence.');
  await expect(consequences).toContainText('two dice at −2');
  await expect(consequences).toContainText('draw 2 mortality chits');

  await page.getByLabel('Land Bill').check();
  await expect(consequences).toContainText('His faction is not punished.');
  await expect(consequences).not.toContainText('trial');

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Standard rule' })).toBeChecked();
});

test('every stage is accessible, light and dark', async ({ page }) => {
  await press(page, 'Secret Bodyguards held: more');
  await expectAccessible(page);
  await page.keyboard.type('64');
  await expect(page.getByRole('group', { name: 'How many Secret Bodyguards' })).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Play 1');
  await expect(heading(page, 'Killed and caught')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Standard rule' }).check();
  await page.keyboard.type('1');
  await press(page, 'Play none');
  await expect(heading(page, 'Missed and caught')).toBeVisible();
  await expectAccessible(page);
});
