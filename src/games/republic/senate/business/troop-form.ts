import type { Field, Option } from '../../../../kernel/decision.ts';
import { branches, choice, number, subset } from '../../../../kernel/decision.ts';
import { forceFields, legionFields, legionsIn, unitsIn } from '../../basics/forces.ts';
import { isLoyalProvince } from '../../basics/provinces.ts';
import { idsOf } from '../../basics/senators.ts';
import { OTHER_CARDS } from '../../cards/other.ts';
import { bequestsToFetch } from '../../forum/bequests.ts';
import type { Board, Command, War } from '../../state/board.ts';
import type { Force } from '../../state/parts.ts';
import { getWar, isCivil } from '../../wars/series.ts';
import { fleetSupport, nextBattle } from '../../wars/strength.ts';
import { isReinforced, oldGarrison, openWars, possibleCommanders, proconsulates } from './movements.ts';

/** The reserve's units, where at least so many legions and fleets are needed. Null if it has too few. */
function fromReserveFields({ reserve }: Board, legions: number, fleets: number, noFleets = false): Field[] | null {
  if (legionsIn(reserve) < legions || reserve.fleets < fleets) return null;
  return [
    number('legions', Math.max(0, legions - reserve.veterans.length), reserve.legions),
    subset('veterans', reserve.veterans.slice()),
    number('fleets', Math.max(0, fleets), noFleets ? 0 : reserve.fleets),
  ];
}

/** What must be added to the units already there, for the war's next battle to be fought. */
function viableFields(board: Board, war: War, there: Force): Field[] | null {
  const atSea = nextBattle(board, war) === 'sea';
  const fleets = (atSea && !isCivil(war) ? 1 : fleetSupport(board, war)) - there.fleets;
  return fromReserveFields(board, atSea ? 0 : 1 - legionsIn(there), fleets, war.id === 'civil-war');
}

const option = (value: string, fields: readonly Field[] | null | false): Option[] =>
  fields ? [{ value, fields }] : [];

/** An option for each item that has fields. It is made at every motion, and `flatMap` is many times slower. */
function optionsFor<Item>(items: readonly Item[], optionOf: (item: Item) => Option[]): Option[] {
  const options: Option[] = [];
  for (const item of items) options.push(...optionOf(item));
  return options;
}

const oneOfThese = (name: string, options: readonly Option[]) => options.length > 0 && [branches(name, options)];

function dispatchFields(board: Board): Field[] | false {
  const commanders = possibleCommanders(board);
  if (commanders.length === 0) return false;
  const wars = optionsFor(openWars(board), (war) => option(war.id, viableFields(board, war, war.leaderless)));
  const bequests = optionsFor(bequestsToFetch(board), (id) =>
    option(id, fromReserveFields(board, OTHER_CARDS[id].legions ?? 0, OTHER_CARDS[id].fleets ?? 0)),
  );
  return oneOfThese(
    'commander',
    optionsFor(commanders, ({ id, office }) =>
      option(id, oneOfThese('target', office === 'field-consul' ? [...wars, ...bequests] : wars)),
    ),
  );
}

/** The items that could be added to a motion about troops, or null if there are none. */
export function movementField(board: Board): Field | null {
  const { reserve } = board;
  const commanders = idsOf(possibleCommanders(board));
  const inTheField = proconsulates(board);
  const untouched = inTheField.filter((command) => !isReinforced(board, command));
  const provinces = board.provinces.filter((province) => isLoyalProvince(board, province));
  const eachProconsul = (commands: readonly Command[], fieldsOf: (command: Command) => Field[] | null | false) =>
    oneOfThese(
      'proconsul',
      optionsFor(commands, (command) => option(command.commander, fieldsOf(command))),
    );

  const moves = [
    ...option('dispatch', dispatchFields(board)),
    ...option(
      'replace',
      eachProconsul(untouched, ({ target, force }) => {
        const added = commanders.length > 0 && viableFields(board, getWar(board, target), force);
        return added && [choice('commander', commanders), ...added];
      }),
    ),
    ...option(
      'reinforce',
      eachProconsul(
        inTheField,
        ({ target }) => unitsIn(reserve) > 0 && fromReserveFields(board, 0, 0, target === 'civil-war'),
      ),
    ),
    ...option(
      'recall',
      eachProconsul(untouched, () => []),
    ),
    ...option(
      'withdraw',
      eachProconsul(untouched, ({ force }) => unitsIn(force) > 1 && forceFields(force)),
    ),
    ...option(
      'withdraw-leaderless',
      oneOfThese(
        'war',
        optionsFor(board.wars, ({ id, leaderless }) => option(id, unitsIn(leaderless) > 0 && forceFields(leaderless))),
      ),
    ),
    ...option(
      'garrison',
      provinces.length > 0 &&
        legionsIn(reserve) > 0 && [
          choice(
            'province',
            provinces.map(({ id }) => id),
          ),
          ...legionFields(reserve),
        ],
    ),
    ...option(
      'withdraw-garrison',
      oneOfThese(
        'province',
        optionsFor(provinces, (province) => {
          const old = oldGarrison(board, province);
          return option(province.id, legionsIn(old) > 0 && legionFields(old));
        }),
      ),
    ),
  ];
  return moves.length > 0 ? branches('move', moves) : null;
}
