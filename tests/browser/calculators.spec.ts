import { expect, expectAccessible, photograph, test } from './fixtures.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name });
const chances = (page) => region(page, 'The chances');
const steps = (page) => page.getByRole('list', { name: 'Consequences' }).locator('b');
const chooseWar = (page, label) => page.getByRole('combobox', { name: 'War' }).selectOption({ label });

async function enter(page, counts) {
  for (const [name, count] of Object.entries(counts)) await field(page, name).fill(String(count));
}

test('1.10.4: a land victory costs units and chits, and pays its commander and the State', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Fight a battle' }).click();
  await chooseWar(page, '2nd Illyrian War');
  await enter(page, { Legions: 9, Military: 3 });
  await expect(page.getByText('The army needs 2 fleets in support.')).toBeVisible();
  await expectAccessible(page);
  await enter(page, { Fleets: 2 });

  // At +8 every roll from 6 wins, but for the three ways to a Standoff on 17: 203 of 216.
  await expect(chances(page)).toContainText(/Victory\s*94\.0%/);
  await expect(chances(page)).toContainText('2nd Illyrian War −4');
  await expect(region(page, 'With more legions')).toContainText('95.8%, with 3 more legions');
  await press(page, '8');
  await expect(page.getByText('8 + 8 = 16')).toBeInViewport();
  await expect(steps(page)).toHaveText([
    'Rome loses 2 legions and 2 fleets.',
    'The commander loses 1 Popularity for the legions.',
    'Unrest falls by 1.',
    'Draw 4 mortality chits.',
    'One ordinary legion becomes a veteran.',
    'The commander gains 2 Influence and 2 Popularity.',
    'The State gains 10 talents in spoils.',
    'The war leaves play.',
  ]);
  await expectAccessible(page);
});

test('1.10.2: a defeat kills the commander, and a Disaster beats a winning total', async ({ page }) => {
  await page.goto('/battle');
  await enter(page, { Legions: 5, Fleets: 1, Military: 2 });
  await press(page, '8');
  await expect(heading(page, 'Defeat')).toBeVisible();
  await expect(steps(page)).toHaveText([
    'Rome loses 3 legions and 1 fleet.',
    'Unrest rises by 2.',
    'The commander dies, and any Master of Horse with him.',
    'The war goes on.',
  ]);

  await enter(page, { Legions: 15, Fleets: 3, Military: 5 });
  await press(page, '13');
  await expect(steps(page)).toHaveText([
    'Rome loses 8 legions and 2 fleets.',
    'The commander loses 4 Popularity for the legions.',
    'Unrest rises by 1.',
    'Draw 10 mortality chits.',
    'The war goes on, and the commander stays as Proconsul.',
  ]);
  await page.getByLabel('voids this war’s numbers').check();
  await expect(heading(page, 'Victory')).toBeVisible();
});

test('1.10.12: a victor at sea fights on only with enough fleets left', async ({ page }) => {
  await page.goto('/battle');
  await chooseWar(page, '1st Punic War');
  await enter(page, { Legions: 8, Fleets: 8, Military: 4 });
  await press(page, '12');
  await expect(region(page, 'What follows')).toContainText('has too few, so he stays as Proconsul');
  await press(page, '15');
  await expect(region(page, 'What follows')).toContainText('He may fight the land battle now');
});

test('a battle offers only what its war allows, keeps the chances in view, and outlasts a reload', async ({ page }) => {
  await page.goto('/battle');
  await chooseWar(page, '1st Punic War');
  await page.getByLabel('Hannibal').check();
  await expect(page.getByRole('group', { name: 'Active Punic Wars' }).getByRole('radio')).toHaveCount(3);
  await page.getByRole('radio', { name: '3' }).check();

  await page.reload();
  await expect(page.getByLabel('At sea')).toBeChecked();
  await expect(chances(page)).toContainText(/Matching wars −20\s*Hannibal −7/i);
  await expect(chances(page)).toBeInViewport({ ratio: 1 });

  await chooseWar(page, 'Syrian War');
  await expect(page.getByRole('radio')).toHaveCount(0);
  await expect(region(page, 'The enemy').getByRole('checkbox')).toHaveAccessibleName(/Antiochus III/);
  await expect(chances(page)).not.toContainText('Hannibal');
});

test('1.07.414: a contested persuasion succeeds on 8, but not under Evil Omens', async ({ page }) => {
  await page.goto('/persuasion');
  await page.getByLabel('already in a faction').check();
  await enter(page, { Oratory: 4, Influence: 13, Loyalty: 7, 'His own talents': 2, Bribe: 11, 'Counter-bribes': 4 });
  await page.reload();
  await expect(chances(page)).toContainText('72.2%');
  await press(page, '8');
  await expect(heading(page, 'He comes over')).toBeVisible();
  await expect(region(page, 'What follows')).toContainText('now has 17 talents');
  await expectAccessible(page);

  await press(page, 'Evil Omens: more');
  await expect(steps(page)).toHaveText(['He stays in his faction.', 'Put 15 talents in his Personal Treasury.']);
  await press(page, 'Offer a bribe of 13 talents');
  await expect(chances(page)).toContainText('83.3%');
});

test('1.08.2: a speech brings a mob on 0, a revolt below it, and a shortage on 7', async ({ page }) => {
  await page.goto('/speech');
  await enter(page, { Unrest: 8 });
  await press(page, 'Popularity: more');
  await press(page, 'Popularity: more');
  await page.reload();
  await expect(chances(page)).toContainText(/The people revolt\s*4\.6%/);
  await press(page, '6');
  await expect(steps(page)).toHaveText([
    'Unrest rises to 14.',
    'The Senate can raise no legion or fleet this turn.',
    'Draw 6 mortality chits for the mob.',
  ]);
  await expectAccessible(page);

  await press(page, '5');
  await expect(heading(page, 'The people revolt')).toBeVisible();
  await press(page, '13');
  await expect(steps(page)).toHaveText(['Unrest rises to 11.', 'There is a Manpower Shortage.']);
});

test('the page rolls, reads its own dice, and starts again', async ({ page }) => {
  await page.goto('/speech');
  await enter(page, { Unrest: 1 });
  await press(page, 'Roll the dice');
  const dice = page.getByRole('list', { name: 'Dice rolled' }).getByRole('img');
  await expect(dice).toHaveCount(3);
  const natural = await dice.evaluateAll((all) => all.reduce((sum, die) => sum + Number(die.ariaLabel.at(-1)), 0));
  await expect(page.getByText(`A roll of ${natural} − 1 = ${natural - 1}.`)).toBeVisible();

  await press(page, 'Start again');
  await expect(dice).toHaveCount(0);
  await expect(field(page, 'Unrest')).toHaveValue('0');
});

test('stored inputs that make no sense give way to ones that do', async ({ page }) => {
  const stored = { war: 'trojan', naval: true, matching: 9, leaders: ['hannibal'], legions: 400, military: 'high' };
  await page.addInitScript((text) => localStorage.setItem('ides.battle', text), JSON.stringify(stored));
  await page.goto('/battle');
  await expect(field(page, 'Legions')).toHaveValue('25');
  await expect(chances(page)).toContainText('1st Gallic War −10');
});

test('a number that is not whole is refused in words, and never read as a larger one', async ({ page }) => {
  await page.goto('/persuasion');
  const bribe = field(page, 'Bribe');
  for (const typed of ['1.5', '1,5', '1e2', '1-2']) {
    await bribe.clear();
    await bribe.pressSequentially(typed);
    await expect(page.getByRole('alert')).toHaveText('Whole numbers only. It stays at 1.');
    await photograph(page, 'not-whole');
    await bribe.blur();
    await expect(bribe).toHaveValue('1');
  }

  await page.goto('/statesman');
  const roll = page.locator('.number-field input').first();
  await roll.pressSequentially('1.1');
  await expect(page.locator('.number-fault')).toBeVisible();
  await roll.blur();
  await expect(roll).toHaveValue('1');
});
