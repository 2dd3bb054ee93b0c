import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkDesign } from '../../../../src/games/republic/common/design/check.ts';
import { takesAmount } from '../../../../src/games/republic/data/abilities/ability.ts';
import { ABILITIES, ABILITY_IDS } from '../../../../src/games/republic/data/abilities/catalogue.ts';
import { TARGETS } from '../../../../src/games/republic/data/abilities/targets.ts';
import { readDesign } from '../../../../src/games/republic/tools/design/read.ts';
import { writeDesign } from '../../../../src/games/republic/tools/design/write.ts';
import { InvalidInput } from '../../../../src/kernel/errors.ts';
import { chosen, SERTORIUS, SERTORIUS_YAML as YAML } from './samples.ts';

const withAbilities = (text) => YAML.replace(/abilities:.*/s, text);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file as people save it', () => {
  test.each([
    ['clean', YAML],
    ['JSON', JSON.stringify(SERTORIUS)],
    ['JSON with tabs', JSON.stringify(SERTORIUS, null, '\t')],
    ['a BOM in bytes', Buffer.from(`\uFEFF${YAML}`)],
    ['a BOM in text', `\uFEFF${JSON.stringify(SERTORIUS)}`],
    ['CRLF', YAML.replaceAll('\n', '\r\n')],
    ['CR', YAML.replaceAll('\n', '\r')],
    ['UTF-16 LE', utf16(`\uFEFF${YAML}`)],
    ['UTF-16 BE', utf16(`\uFEFF${YAML}`).swap16()],
    ['a Markdown fence', ['```yaml', YAML, '```'].join('\n')],
    ['JSON with a comment', `// Mine\n${JSON.stringify(SERTORIUS, null, 2)}`],
    ['no-break spaces', YAML.replace(/(?<!Quintus) /g, '\u00A0')],
    ['capitals', YAML.toUpperCase().replace('QUINTUS SERTORIUS', SERTORIUS.name)],
    ['spaced keys', YAML.replace('loyaltyRoll', 'loyalty roll').replace('influenceRoll', 'influence_roll')],
    ['ability names', YAML.replace('halves-losses', 'Halves Losses')],
    ['numbers in quotes', YAML.replace(/\d+/g, '"$&"')],
    ['a bare ability', YAML.replace('id: patrician', 'Patrician')],
    ['a blank amount and target', `${YAML}    amount:\n    target: null\n`],
    ['comments and document marks', `# Mine\n---\n${YAML}---\n`],
  ])('%s', (_, file) => {
    expect(readDesign(file)).toEqual(SERTORIUS);
  });

  test.each(['007', 'No', 'true', '1e3', 'Gnæus Ōtho 🏛'])('the name %s stays as written', (name) => {
    expect(readDesign(Buffer.from(YAML.replace(SERTORIUS.name, name))).name).toBe(name);
  });

  test.each(['', 'abilities:', 'abilities: []', 'abilities: null'])('%j means no abilities', (text) => {
    expect(readDesign(withAbilities(text)).abilities).toEqual([]);
  });

  test.each([
    ['{id: Mob Orator}', 'mob-orator'],
    ['{id: Rival, target: 4A}', 'rival 4a'],
    ['{id: rival, target: C Julius Caesar}', 'rival 4a'],
    ['{id: avoid_war, target: 1st Punic War}', 'avoid-war punic-1'],
    ['{ID: avoidSeries, Target: Punic Wars}', 'avoid-series punic'],
    ['{id: claim-concession, target: Tax Farmer 3}', 'claim-concession tax-farmer-3'],
  ])('%s is %s', (entry, ability) => {
    expect(readDesign(withAbilities(`abilities: [${entry}]`)).abilities).toEqual([chosen(ability)]);
  });

  test('an alias stands for its anchor', () => {
    const file = YAML.replace('military: 4', 'military: &half 3').replace('oratory: 2', 'oratory: *half');
    expect(readDesign(file)).toMatchObject({ military: 3, oratory: 3 });
  });

  test('what breaks a rule is kept for the check to name', () => {
    const design = readDesign(withAbilities('abilities: [{id: lucky, amount: 2, target: Rome}]').replace('12', '31'));
    expect(design).toMatchObject({ number: 31, abilities: [{ id: 'lucky', amount: 2, target: 'Rome' }] });
    expect(checkDesign(design).problems).toHaveLength(3);
  });
});

describe('a file that is refused', () => {
  test.each([
    ['an unknown key', YAML.replace('oratory', 'oratroy'), /"oratroy".*nearest is "oratory"/],
    ['an unknown key in an ability', YAML.replace('amount', 'ammount'), /"ammount" in ability 2.*"amount"/],
    ['a key from the prototype', `${YAML}__proto__: 1`, /no key "__proto__"/],
    ['an unknown ability', withAbilities('abilities: [mob-orater]'), /"mob-orater".*nearest is "mob-orator"/],
    ['an unknown target', withAbilities('abilities: [{id: rival, target: Caesar}]'), /"Caesar".*nearest is "4a"/],
    ['an ability used as a key', withAbilities('abilities: [{admiral: 2}]'), /"- id: admiral"/],
    ['an ability with no id', withAbilities('abilities: [{amount: 2}]'), /no "id" for ability 1/],
    ['abilities that are no list', withAbilities('abilities: lucky'), /must be a list/],
    ['a repeated key', `${YAML}number: 13`, /"number"/],
    ['a key repeated in JSON', JSON.stringify(SERTORIUS).replace('{', '{"number":3,'), /"number"/],
    ['a key repeated in another case', `${YAML}Number: 13`, /twice.*"number" and "Number"/],
    ['missing keys', YAML.replace(/^(number|epoch).*\n/gm, ''), /no "number" or "epoch"/],
    ['a word for a number', YAML.replace('12', 'twelve'), /"number" must be a number, not "twelve"/],
    ['a number past counting', YAML.replace('12', '1e999'), /too large/],
    ['a list for a name', YAML.replace(SERTORIUS.name, '[a, b]'), /must be text/],
    ['a name that starts with a tag', YAML.replace('Quintus', '!Quintus'), /Line 1/],
    ['a name that is an alias', YAML.replace(SERTORIUS.name, '*Quintus'), /put it in quotes/],
    ['a second document', `${YAML}---\n${YAML}`, /second document/],
    ['broken syntax', YAML.replace('epoch: late', 'epoch: late: very'), /Line 3, "epoch: late: very"/],
    ['nothing', '# Soon\n', /empty/],
    ['a list of designs', JSON.stringify([SERTORIUS]), /not a list/],
    ['Latin-1', Buffer.from(YAML.replace('Quintus', 'Gnæus'), 'latin1'), /Line 1, "name: Gn.us.*Save it as UTF-8/],
    ['UTF-16 LE with no BOM', utf16(YAML), /no byte-order mark.*save it as UTF-8/],
    ['UTF-16 BE with no BOM', utf16(YAML).swap16(), /no byte-order mark.*save it as UTF-8/],
    ['a long name', YAML.replace('Quintus', 'Q'.repeat(60)), /60 characters/],
    ['a large file', `${YAML}#${' '.repeat(70_000)}`, /64 KiB/],
    ['deep nesting', '['.repeat(60_000), /8 levels/],
    ['endless punctuation', ']'.repeat(60_000), /5000 YAML tokens/],
    ['many aliases', withAbilities(`abilities: [&a lucky${', *a'.repeat(21)}]`), /20 YAML aliases/],
    ['a list that holds itself', withAbilities('abilities: &a [*a]'), /not a list/],
    ['many abilities', withAbilities(`abilities: [${'lucky,'.repeat(101)}]`), /100 abilities/],
  ])('%s', (_, file, message) => {
    expect(() => readDesign(file)).toThrow(InvalidInput);
    expect(() => readDesign(file)).toThrow(message);
  });

  test.each([
    ['a name', SERTORIUS.name, /60 characters/],
    ['an epoch', 'late', /200 characters/],
    ['a number', '12', /200 characters/],
    ['an ability', 'patrician', /200 characters/],
    ['a key', 'oratory', /Line 5/],
  ])('%s of 32,000 accents, before it is normalised', (_, word, message) => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    onTestFinished(() => normalize.mockRestore());
    expect(() => readDesign(YAML.replace(word, `a${'\u0301\u0316'.repeat(16_000)}`))).toThrow(message);
    expect(normalize.mock.contexts.filter((text) => text.length > 200)).toEqual([]);
  });

  test('a damaged file is read or refused, and never crashes the reader', () => {
    const scraps = fc.string({ unit: fc.constantFrom(...'{}[]:,-?&*!|>\'"#%@ \t\n\u001b0a'), maxLength: 6 });
    fc.assert(
      fc.property(fc.nat(YAML.length), fc.nat(8), scraps, (place, cut, scrap) => {
        try {
          checkDesign(readDesign(YAML.slice(0, place) + scrap + YAML.slice(place + cut)));
        } catch (error) {
          expect(error).toBeInstanceOf(InvalidInput);
          expect(error.message).not.toMatch(/\p{Cc}/u);
        }
      }),
      { numRuns: 2000 },
    );
  });
});

describe('writing', () => {
  test('Sertorius comes out as a person would type him', () => {
    expect(writeDesign(SERTORIUS)).toBe(YAML);
  });

  const ability = fc.constantFrom(...ABILITY_IDS).chain((id) => {
    const { target } = ABILITIES[id];
    if (target) return fc.constantFrom(...TARGETS[target]).map((card) => ({ id, target: card.id }));
    return takesAmount(ABILITIES[id]) ? fc.nat(9).map((amount) => ({ id, amount })) : fc.constant({ id });
  });
  const figure = fc.integer({ min: -2, max: 40 });
  const designs = fc.record({
    name: fc
      .oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constantFrom('null', '~', 'No', '007', '# x', 'a: b'))
      .map((name) => name.trim()),
    number: figure,
    epoch: fc.constantFrom('early', 'middle', 'late'),
    military: figure,
    oratory: figure,
    loyaltyRoll: figure,
    influenceRoll: figure,
    abilities: fc.array(ability),
  });

  test.each(['yaml', 'json'])('any design survives a round trip through %s', (format) => {
    fc.assert(
      fc.property(designs, (design) => {
        expect(readDesign(Buffer.from(writeDesign(design, format)))).toEqual(design);
      }),
    );
  });
});
