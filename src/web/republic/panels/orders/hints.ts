import type { Amounts, OrderKind, RepublicAction } from '../../../../games/republic/pages/model.ts';
import { findSenator, nearest } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { presiding } from '../../../../games/republic/pages/rules.ts';
import type { Decision } from '../../../../kernel/decision.ts';
import type { Typed } from '../../forms/general/answers.ts';
import { fill } from '../../forms/general/answers.ts';

/** An order that suits the moment, and the answers to start its form with. */
export interface OrderHint {
  readonly kind: OrderKind;
  readonly label: string;
  readonly start?: Typed;
}

/** The habit nearest to one sharing out: the fullest purse takes whatever is over. */
function habitOf({ faction: treasury = 0, ...purses }: Amounts): Typed {
  const held = Object.values(purses).map(Number);
  const each = held.length > 0 ? Math.min(...held) : 0;
  const richest = Object.keys(purses).find((id) => purses[id] === Math.max(...held));
  return held.every((talents) => talents === each) ? { each, rest: 'faction' } : { treasury, each, rest: richest };
}

/** `typed` is what he has entered so far in sharing out his talents. */
export function hintsFor(view: View, asked: Decision<RepublicAction> | undefined, typed: Typed): OrderHint[] {
  const { board, seat } = view;
  if (seat === null || view.faction !== seat || board.out.includes(seat)) return [];
  const persuasion = nearest(view, 'persuasion');
  const hints: (OrderHint | false | undefined)[] = [
    asked?.type === 'vote' && !asked.required && { kind: 'vote', label: 'Vote on a condition' },
    persuasion &&
      findSenator(board, persuasion.persuader)?.seat !== seat && {
        kind: 'counter-bribe',
        label: 'Leave a ceiling for counter-bribes',
        start: findSenator(board, persuasion.target)?.seat === seat ? {} : { target: persuasion.target },
      },
    nearest(view, 'auction')?.queue.includes(seat) && {
      kind: 'auction',
      label: asked?.type === 'bid' ? 'Leave a ceiling for the next auction' : 'Leave a ceiling for my bid',
    },
    asked?.type === 'redistribute' && {
      kind: 'income',
      label: 'Do this every year',
      start: habitOf(fill(asked.fields, { ...asked.fallback, ...typed }).answers.talents as Amounts),
    },
    !!board.senate &&
      !board.neutrals &&
      board.senate.agenda !== 'adjourned' &&
      presiding(board)?.seat === seat && { kind: 'motion', label: 'Queue more motions' },
  ];
  return hints.filter((hint) => !!hint);
}
