import { figure, signed } from '../../../kernel/words.ts';
import type { Source } from '../model/causes.ts';
import type { Modifier } from '../model/modifiers.ts';
import { ofAllRules } from './advanced.ts';
import { titleOf } from './names.ts';
import { joined, named, type Phrase, say } from './phrase.ts';

/** The sources that are common nouns, as they read after a number. */
const AFTER_A_NUMBER: Readonly<Partial<Record<Source, string>>> = {
  legions: 'legions',
  fleets: 'fleets',
  talents: 'talents',
  bribe: 'bribe',
  bribes: 'bribes',
  'counter-bribes': 'counter-bribes',
  aligned: 'for his faction',
  printed: 'on the card',
  victim: 'victim’s Popularity',
  'honest-governor': 'for honesty',
  'matching-wars': 'matching wars',
  'rebel-legions': 'rebel legions',
  'rebel-military': 'rebel Military',
  'rebel-fleets': 'rebel fleets',
  veterans: 'for veterans',
  ...ofAllRules('afterANumber'),
};

function nounFor({ source, amount }: Modifier): string {
  const noun = AFTER_A_NUMBER[source] ?? titleOf(source);
  return Math.abs(amount) === 1 ? noun.replace(/(legion|fleet|talent|bribe)s$/, '$1') : noun;
}

/** "+12 legions, +3 Military". */
export function modifiersInWords(modifiers: readonly Modifier[]): Phrase {
  const parts = modifiers.map((one) => say`${signed(one.amount)} ${named(one.source, nounFor(one))}`);
  return joined(parts, ', ');
}

interface Sum {
  /** A die that is subtracted is negative. */
  readonly dice: readonly number[];
  readonly modifiers: readonly Modifier[];
  readonly total: number;
}

/** "4 + 3 + 5, +12 legions, −10 1st Punic War = 14". With `black`, the first die is of another colour. */
export function arithmetic({ dice, modifiers, total }: Sum, black = false): Phrase {
  const faces = dice.flatMap((face, place) => {
    const sign = face < 0 ? '−' : '+';
    return say`${place > 0 ? ` ${sign} ` : face < 0 && sign}${{ dice: [Math.abs(face)], black: black && place === 0 }}`;
  });
  if (modifiers.length === 0) return dice.length > 1 ? say`${faces} = ${figure(total)}` : faces;
  return say`${faces}, ${modifiersInWords(modifiers)} = ${figure(total)}`;
}
