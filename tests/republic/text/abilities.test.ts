import { expect, test } from 'vitest';
import { ability, printedAbilities } from '../../../src/games/republic/data/abilities/printed.ts';
import { abilitiesInWords } from '../../../src/games/republic/text/abilities.ts';

test('several wars that he avoids make one entry, and one war keeps its own', () => {
  const [rival, wars] = abilitiesInWords(printedAbilities('1a'));
  expect([rival.title, wars.title]).toEqual(['Rival of Cato the Elder', 'Avoids 3 wars']);
  expect(wars.text).toContain('the 1st Punic War, the 2nd Punic War and the 3rd Punic War');
  expect(abilitiesInWords([ability('avoid-war', 'syrian')])).toMatchObject([{ title: 'Avoids the Syrian War' }]);
});
