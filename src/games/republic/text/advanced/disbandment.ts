import { counted } from '../../../../kernel/words.ts';
import { RECALL_COST } from '../../data/advanced-rules.ts';
import type { EventOf } from '../../model/events.ts';
import { say, topic, who } from '../phrase.ts';
import type { Reading } from '../sentences/reading.ts';
import { causedBy, normal, type Sentence } from '../sentences/sentence.ts';
import { purse, talents } from '../things.ts';
import { RULE_SUMMARIES } from './summaries.ts';
import type { RuleWords } from './words.ts';

function disbanded({ senator, legions, cause }: EventOf<'disbanded'>, reading: Reading): Sentence {
  const count = Math.abs(legions);
  const theirs = topic('disbanded-legion', counted(count, 'disbanded legion'));
  if (cause === 'draft') return normal(say`The Senate drafted ${theirs}, which ${who(senator)} had settled.`);
  const influence = reading.next('influence-changed', causedBy(cause));
  const change = `${count} Oratory${influence ? ` and ${Math.abs(influence.amount)} Influence` : ''}`;
  if (legions < 0) return normal(say`${who(senator)} called ${theirs} back to arms. He lost ${change}.`);
  return normal(
    say`${who(senator)} ${topic('disbanded-legion', 'disbanded')} ${counted(count, 'veteran legion')}. He gained ${change}.`,
  );
}

export const disbandmentWords: RuleWords<'disbandment', 'disbanded-legion'> = {
  titles: {
    'disbanded-legion': 'Disbanded legion',
    draft: 'Draft',
    'recall-disbanded': 'Recall of disbanded legions',
  },
  help: {
    disbandment: [
      RULE_SUMMARIES.disbandment.summary,
      'A victor who disbands a legion must come home, and cannot revolt that year.',
    ],
    'disbanded-legion': [
      'A veteran legion that its victorious commander has retired, for 1 Oratory and 1 Influence. It costs no upkeep and cannot fight.',
      `As Consul or Dictator he can recall it for ${RECALL_COST} talents, and gives both points back.`,
      'The Senate can draft it as an ordinary legion once no other is left to raise.',
    ],
  },
  tellers: {
    disbanded,
  },
  byCause: {
    paid: {
      'recall-disbanded': (paid) =>
        normal(
          say`${purse(paid.from)} paid ${talents(paid.talents)} to recall ${topic('disbanded-legion', 'disbanded veterans')}.`,
        ),
    },
  },
};
