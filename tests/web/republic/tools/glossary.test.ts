import { expect, test } from 'vitest';
import { STATESMEN } from '../../../../src/games/republic/data/cards/statesmen.ts';
import { OTHER_NAMES } from '../../../../src/games/republic/text/help/other-names.ts';
import { allHelp, helpFor } from '../../../../src/games/republic/text/help.ts';
import { helpSearch } from '../../../../src/web/republic/tools/guide/search.ts';

const search = helpSearch();
const titles = (query) => search(query).map(({ title }) => title);

test.each([
  ['assassins', ['Assassin']],
  ['bodyguards', ['Open Bodyguard', 'Secret Bodyguard']],
  ['Catiline', ['2nd Catilinarian Conspiracy']],
  ['D/S', ['Disaster', 'Standoff']],
  ['landbill', ['Land Bill']],
  ['Sicily', ['Sicilia']],
  ['second punic war', ['2nd Punic War']],
  ['Spain', ['Hispania Citerior', 'Hispania Ulterior']],
  ['Hanibal', ['Hannibal']],
  ['Ceasar', ['Caesar']],
  ["enemy's ally", ['Enemy’s Ally Deserts']],
])('%s finds %j first', (query, first) => {
  expect(titles(query).slice(0, first.length).sort()).toEqual(first);
});

test('every entry comes first under its own title', () => {
  expect([...allHelp().values()].map(({ title }) => title).filter((title) => titles(title)[0] !== title)).toEqual([]);
});

test('a statesman is found by the whole name on his card, and an entry by each of its other names', () => {
  const named = [
    ...Object.values(STATESMEN).map(({ id, name }) => [id, name]),
    ...Object.entries(OTHER_NAMES).flatMap(([id, names]) => names.map((name) => [id, name])),
  ];
  expect(named.filter(([id, name]) => !search(name).slice(0, 3).includes(helpFor(id)))).toEqual([]);
});

test('entries that only speak of a word follow those that bear it, and nonsense finds nothing', () => {
  const found = titles('drought');
  expect(found[0]).toBe('Drought');
  expect(found).toContain('Egyptian Grain');
  for (const nonsense of ['xylophone', '???', '(']) expect(titles(nonsense)).toEqual([]);
});
