import { expect } from './fixtures.ts';

const SIGNS = { '-1': '−1', 0: '0', 1: '\\+1', 2: '\\+2' };

export const button = (page, name) => page.getByRole('button', { name });
export const stepButton = (page, step) => button(page, new RegExp(`^${SIGNS[step]} `));
export const senator = (page, name) =>
  page.getByRole('list', { name: 'Senators' }).getByRole('listitem').filter({ hasText: name });

export async function expectRound(page, numeral) {
  await expect(page.getByRole('heading', { name: `Round ${numeral}`, exact: true })).toBeVisible();
}

export async function openTable(page, name, home = '/') {
  await page.goto(home);
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await button(page, 'Open a table for friends').click();
  return page.getByLabel('Invitation link').inputValue();
}

export async function accept(page, name) {
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await button(page, 'Accept and join').click();
  await expect(page.getByText('You are in.')).toBeVisible();
}

/** The host and one guest, each on his own device, at the first pick. */
export async function twoPlayers(host, device) {
  const guest = await device();
  await guest.goto(await openTable(host, 'Livia'));
  await accept(guest, 'Titus');
  await button(host, 'Start with 2').click();
  for (const page of [host, guest]) await button(page, 'Skip').click();
  return guest;
}
