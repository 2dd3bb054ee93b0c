import { PERSUASION_DICE } from '../../../../games/republic/pages/data.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import type { Persuasion } from '../../../../games/republic/pages/rules.ts';
import { settlePersuasion } from '../../../../games/republic/pages/tools.ts';
import { counted } from '../../../../kernel/words.ts';
import { type Outcome, step } from '../calculator/outcome.ts';

/** [1.07.414] */
export function persuasionOutcome(persuasion: Persuasion, natural: number): Outcome {
  const { success, highest, modifiers } = settlePersuasion(persuasion, natural);
  const paid = persuasion.bribes + persuasion.counterBribes;
  const needed = highest < PERSUASION_DICE ? 'no roll would do' : `${highest} or less was needed`;
  const tooHigh = !success && natural <= total(modifiers) ? ' So high a roll fails whatever is paid.' : '';
  const move = success
    ? step('He joins the persuader’s faction.', 'He brings his money, knights, concessions, offices and veterans.')
    : step(persuasion.aligned ? 'He stays in his faction.' : 'He stays in the Forum.');
  const money = step(
    `Put ${counted(paid, 'talent')} in his Personal Treasury.`,
    `He keeps every bribe and counter-bribe, and now has ${counted(persuasion.talents + paid, 'talent')}.`,
  );
  return {
    title: success ? 'He comes over' : 'He refuses',
    tone: success ? 'good' : 'bad',
    reading: `A roll of ${natural}, where ${needed}.${tooHigh}`,
    consequences: paid > 0 ? [move, money] : [move],
  };
}
