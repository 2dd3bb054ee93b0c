import { draftVeterans } from '../../advanced/disbandment/draft.ts';
import { passLaw } from '../../advanced/passing-laws/bills.ts';
import { depose, electPontifex } from '../../advanced/pontifex/office.ts';
import type { Board } from '../../state/board.ts';
import { isRejected } from '../sitting.ts';
import { censor } from './censor.ts';
import { concessions } from './concessions.ts';
import { consulForLife } from './consul-for-life.ts';
import { consuls } from './consuls.ts';
import { dictator } from './dictator.ts';
import type { Elective } from './election.ts';
import { governors } from './governors.ts';
import { landBill, repeal } from './land-bills.ts';
import { raise, refuseRhodes, scrap } from './levies.ts';
import type { Business, BusinessKind } from './motions.ts';
import { prosecution, specialProsecution } from './prosecution.ts';
import type { BusinessRules } from './rules.ts';
import { troops } from './troops.ts';

const RULES: { readonly [Kind in BusinessKind]: BusinessRules<Kind extends Elective ? Elective : Kind> } = {
  consuls,
  dictator,
  censor,
  'consul-for-life': consulForLife,
  prosecution,
  'special-prosecution': specialProsecution,
  governors,
  concessions,
  'land-bill': landBill,
  repeal,
  raise,
  scrap,
  troops,
  'refuse-rhodes': refuseRhodes,
  pontifex: electPontifex,
  depose,
  draft: draftVeterans,
  law: passLaw,
};

export function rulesOf(kind: BusinessKind): BusinessRules<BusinessKind> {
  return RULES[kind] as BusinessRules<BusinessKind>;
}

export function carries({ kind }: Business, yes: number, no: number): boolean {
  return rulesOf(kind).carries?.(yes, no) ?? yes > no;
}

/** Why the business cannot be tabled as it stands, or null if it can. */
export function faultInBusiness(board: Board, business: Business): string | null {
  const { fault, key } = rulesOf(business.kind);
  const repeated = key && isRejected(board, key(board, business));
  return repeated
    ? 'The Senate has already rejected that motion this turn.'
    : (fault?.(board, business, false) ?? null);
}
