import { choice } from '../../../../kernel/decision.ts';
import { countOf, range } from '../../../../kernel/lists.ts';
import { CONSENT_FORM } from '../../common/consent.ts';
import { allegianceOf, forceOf, moveUnits, noForce, unitsIn } from '../../common/forces.ts';
import { pay } from '../../common/money.ts';
import type { RollTerms } from '../../common/rolls.ts';
import { chanceOfRoll, roll } from '../../common/rolls.ts';
import { officersOf, sideStrength, skillOf } from '../../common/wars/armies.ts';
import { findCommand, getCommand, goHome } from '../../common/wars/commands.ts';
import { FOLLOWS_ON } from '../../data/figures.ts';
import { isPrivileged } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { takenOver } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { Board, Command } from '../../model/board.ts';
import type { Modifier } from '../../model/modifiers.ts';
import { total } from '../../model/modifiers.ts';
import type { Force, SenatorId } from '../../model/parts.ts';
import { enclosing, tell } from '../../model/scene.ts';
import { findSenator, getSenator } from '../../model/senators.ts';
import type { StepOf } from '../../model/state.ts';

/** The units that must roll: all his legions but his own veterans, and any fleets that he could keep. */
export function waverersOf(board: Board, { commander, force }: Command): Force {
  const veterans = force.veterans.filter((legion) => allegianceOf(board, legion) !== commander);
  return forceOf({ legions: force.legions, veterans, fleets: isPrivileged(board, 'keep-fleets') ? force.fleets : 0 });
}

/** His veterans outside his army. They add nothing to his claim, and join him once the revolt begins [1.11.34]. */
export function swornElsewhere(board: Board, commander: SenatorId): number[] {
  const { veterans } = getCommand(board, commander).force;
  return board.allegiances.flatMap(({ legion, senator }) =>
    senator === commander && !veterans.includes(legion) ? legion : [],
  );
}

/** What rival declarations are judged by. */
export function claimOf(board: Board, commander: SenatorId): number {
  const skill = skillOf(board, officersOf(board, commander, null), 'land');
  return total(sideStrength(getCommand(board, commander), 'land', skill));
}

const bribed = (amount: number): Modifier[] => [{ source: 'bribe', amount }];
const follows = ({ era }: Board, result: number) => result >= FOLLOWS_ON[era];

/** For each unit that must roll. */
export function chanceToFollow(board: Board, bribe: number): number {
  return chanceOfRoll(board, 1, bribed(bribe), (result) => follows(board, result));
}

/** The bribed roll first, ordinary legions before veterans, and fleets last. */
function rollLoyalty(play: Play, step: StepOf<'test-legions'>, waverers: Force): Force {
  const senator = getSenator(play.board, step.victor);
  const refused = noForce();
  for (const bribe of [1, 0]) {
    const given: RollTerms = { senator, modifiers: bribed(bribe) };
    const refuses = () => !follows(play.board, roll(play, 'legion-loyalty', 1, given).total);
    const veterans = waverers.veterans.filter((legion) => step.veterans.includes(legion) === bribe > 0);
    refused.legions += countOf(range(bribe > 0 ? step.legions : waverers.legions - step.legions), refuses);
    refused.veterans.push(...veterans.filter(refuses));
    refused.fleets += countOf(range(bribe > 0 ? step.fleets : waverers.fleets - step.fleets), refuses);
  }
  return refused;
}

/** His declaration stands, and any earlier one is void. */
export function defy(play: Play, declarer: SenatorId, claim: number, named: readonly SenatorId[]): void {
  const round = enclosing(play.state, 'declarations');
  tell(play, { type: 'revolt-declared', senator: declarer, claim });
  const outmatched = findCommand(play.board, round.declarer);
  if (outmatched) goHome(play, outmatched, 'outmatched');
  Object.assign(round, { declarer, claim, named: named.slice() });
}

const lenderOf = (board: Board, victor: SenatorId) => findSenator(board, getCommand(board, victor).masterOfHorse);

export const testLegions: Procedure<'test-legions'> = {
  stages: {
    borrow: ask('consent', {
      sealed: true,
      who({ board }, { victor, borrowed }) {
        const seat = lenderOf(board, victor)?.seat;
        return borrowed > 0 && seat !== getSenator(board, victor).seat ? seat : null;
      },
      form: () => CONSENT_FORM,
      answer(play, { victor }, _, { agree }) {
        tell(play, { type: 'consent-given', senator: lenderOf(play.board, victor)?.id ?? victor, agreed: agree });
        if (agree) return 'next';
        enclosing(play.state, 'declarations').refused.push(victor);
        return 'done';
      },
    }),
    roll(play, step) {
      const { board } = play;
      const command = getCommand(board, step.victor);
      const victor = getSenator(board, step.victor);
      pay(play, lenderOf(board, victor.id) ?? victor, 'bank', step.borrowed, 'bribe');
      pay(play, victor, 'bank', unitsIn(step) - step.borrowed, 'bribe');
      const waverers = waverersOf(board, command);
      const refused = rollLoyalty(play, step, waverers);
      moveUnits(command.force, board.reserve, refused);
      const followed = forceOf({ ...command.force, fleets: waverers.fleets - refused.fleets });
      tell(play, { type: 'legions-tested', senator: victor.id, followed, refused });
      return takenOver(play, 'declare', { victor: victor.id }) ? 'done' : 'next';
    },
    declare: ask('declare-revolt', {
      sealed: true,
      who: ({ board }, { victor }) => getSenator(board, victor).seat,
      form(state, { victor }) {
        const { declarer, claim } = enclosing(state, 'declarations');
        // The first to declare needs no army at all [1.11.3].
        const outdoes = declarer === null || claimOf(state.board, victor) > claim;
        return { fields: [choice('revolt', outdoes ? [false, true] : [false])], fallback: { revolt: false } };
      },
      answer(play, { victor }, _, { revolt }) {
        const { board } = play;
        const command = getCommand(board, victor);
        if (!revolt) return goHome(play, command, 'victory');

        moveUnits(command.force, board.reserve, forceOf({ fleets: command.force.fleets }));
        defy(play, victor, claimOf(board, victor), []);
      },
    }),
  },
};
