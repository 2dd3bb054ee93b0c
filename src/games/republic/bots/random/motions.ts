import { between, oneOf, weighted } from '../../../../kernel/dice.ts';
import { findWar, isActive } from '../../common/wars/series.ts';
import { nextBattle } from '../../common/wars/strength.ts';
import { SAFE_TREASURY } from '../../data/cards/events.ts';
import type { Proposal } from '../../model/actions.ts';
import type { War } from '../../model/board.ts';
import type { BusinessKind } from '../../model/business.ts';
import { hasVacancy } from '../../phases/senate/agenda.ts';
import { unitCost } from '../../phases/senate/business/levies.ts';
import { lieutenantOf } from '../../phases/senate/business/movements.ts';
import { floorIn } from '../../phases/senate/floor.ts';
import { sessionOf } from '../../phases/senate/sitting.ts';
import { isSuitedTo, knowsEnemy } from '../aptitudes.ts';
import { fieldsUnder, limitsOf, offered, senatorsOffered } from '../fields.ts';
import type { Policy, Situation } from '../policy.ts';
import type { FieldsFor } from '../steady/proposals.ts';
import { inOrderOn } from '../steady/proposals.ts';
import { favourite } from './favourites.ts';

/** How many times likelier a commander is to be sent to an active war, and to one that suits him. */
const TARGETS = { active: 6, suited: 12 } as const;
/** The Unrest from which it thinks of a Land Bill. */
const RESTLESS = 4;
/** After this many failures it stops pressing for troops. */
const GIVES_UP = 4;

/** A motion of one kind, made from the fields of its proposal. */
type Mover<Kind> = (situation: Situation, fields: FieldsFor<Kind>) => Proposal | null;

const consuls: Mover<'consuls'> = (situation, fields) => {
  const candidates = offered(fields, 'nominees');
  const first = favourite(situation, candidates, 'command');
  const second = favourite(
    situation,
    candidates.filter((id) => id !== first?.id),
    'command',
  );
  return first && second ? { business: 'consuls', nominees: [first.id, second.id] } : null;
};

const prosecution: Mover<'prosecution'> = (situation, fields) => {
  const { dice } = situation;
  const accused = favourite(situation, offered(fields, 'accused'));
  if (!accused || dice.roll(2) === 1) return { business: 'end-prosecutions' };
  const terms = fieldsUnder(fields, 'accused', accused.id);
  const [charge] = offered(terms, 'charge');
  const prosecutor = favourite(situation, offered(terms, 'prosecutor'));
  return charge && prosecutor
    ? { business: 'prosecution', accused: accused.id, charge, prosecutor: prosecutor.id }
    : null;
};

const governors: Mover<'governors'> = (situation, fields) => {
  if (!hasVacancy(situation.board)) return null;
  const province = oneOf(situation.dice, offered(fields, 'province'));
  const candidates = offered(fieldsUnder(fields, 'province', province), 'nominee');
  const nominee = favourite(situation, candidates, 'province');
  return nominee ? { business: 'governors', province, nominee: nominee.id, more: false } : null;
};

const landBill: Mover<'land-bill'> = (situation, fields) => {
  const { board, dice } = situation;
  if (board.unrest < RESTLESS || dice.roll(2) === 1) return null;
  const senators = offered(fields, 'sponsor');
  const sponsor = favourite(situation, senators);
  const cosponsor = favourite(
    situation,
    senators.filter((id) => id !== sponsor?.id),
  );
  const bill = oneOf(dice, offered(fields, 'bill'));
  return sponsor && cosponsor ? { business: 'land-bill', bill, sponsor: sponsor.id, cosponsor: cosponsor.id } : null;
};

/** One levy a turn, of most of what the State can spare. */
const raise: Mover<'raise'> = ({ board, dice }, fields) => {
  const { fresh, failures } = sessionOf(board);
  const spare = Math.floor((board.treasury - SAFE_TREASURY / 2) / unitCost(board));
  if (spare < 1 || fresh.legions + fresh.fleets > 0 || failures >= GIVES_UP) return null;
  const fleets = Math.min(
    limitsOf(fields, 'fleets').max,
    between(dice, 0, board.reserve.fleets < board.reserve.legions ? spare : 1),
  );
  const legions = Math.min(limitsOf(fields, 'legions').max, spare - fleets);
  return legions + fleets > 0 ? { business: 'raise', legions, fleets } : null;
};

/** The whole reserve goes out under the next general, or else a Proconsul is called home to make one. */
const troops: Mover<'troops'> = ({ board, dice }, fields) => {
  if (sessionOf(board).failures >= GIVES_UP) return null;
  const dispatch = fieldsUnder(fields, 'move', 'dispatch');
  const generals = senatorsOffered(board, dispatch, 'commander');
  const general =
    generals.find(({ office }) => office === 'dictator') ??
    generals.find(({ office }) => office === 'field-consul') ??
    generals[0];
  const targets = general ? fieldsUnder(dispatch, 'commander', general.id) : [];
  const wars = offered(targets, 'target').flatMap((id) => findWar(board, id) ?? []);
  const [proconsul] = offered(fieldsUnder(fields, 'move', 'recall'), 'proconsul');
  if (proconsul) return { business: 'troops', move: 'recall', proconsul, more: false };
  if (!general || wars.length === 0) return null;
  const master = lieutenantOf(board, general.id);
  const suits = (war: War) =>
    knowsEnemy(board, general, 'commander', war) ||
    (master !== undefined && knowsEnemy(board, master, 'master-of-horse', war)) ||
    (nextBattle(board, war) === 'sea' && isSuitedTo(general, 'command'));
  const war = weighted(dice, wars, (one) => (isActive(one) ? TARGETS.active : 1) * (suits(one) ? TARGETS.suited : 1));
  const units = fieldsUnder(targets, 'target', war.id);
  return {
    business: 'troops',
    move: 'dispatch',
    commander: general.id,
    target: war.id,
    legions: limitsOf(units, 'legions').max,
    veterans: offered(units, 'veterans'),
    fleets: limitsOf(units, 'fleets').max,
    more: false,
  };
};

export const someMotion: Policy<'propose'> = (situation) => {
  const { view, fields, dice } = situation;
  const kinds = offered(fields, 'business');
  if (floorIn(view).draft) return kinds.includes('table') ? { business: 'table' } : null;
  const move = <Kind extends BusinessKind>(kind: Kind, mover: Mover<Kind>) => {
    const terms = inOrderOn(view, fields)(kind);
    return terms && mover(situation, terms);
  };
  return (
    move('consuls', consuls) ??
    move('prosecution', prosecution) ??
    move('governors', governors) ??
    move('land-bill', landBill) ??
    move('raise', raise) ??
    move('troops', troops) ??
    (kinds.includes('adjourn') && dice.roll(3) > 1 ? { business: 'adjourn' } : null)
  );
};
