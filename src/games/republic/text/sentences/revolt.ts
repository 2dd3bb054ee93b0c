import { legionsIn, unitsIn } from '../../common/forces.ts';
import { forceInWords } from '../business.ts';
import { inAList, say, topic, who } from '../phrase.ts';
import { headline, normal, type Tellers } from './sentence.ts';

export const REVOLT: Tellers<
  | 'legions-tested'
  | 'revolt-declared'
  | 'revolt-began'
  | 'legions-released'
  | 'revolt-prevailed'
  | 'revolt-failed'
  | 'proscribed'
> = {
  'legions-tested'({ senator, followed, refused }) {
    if (legionsIn(followed) + unitsIn(refused) === 0) return normal(say`${who(senator)} had no legion to ask.`);
    const asked = say`${who(senator)} asked his army to march on Rome`;
    if (legionsIn(followed) === 0) return normal(say`${asked}, and not one legion would.`);
    const rest = unitsIn(refused) > 0 ? `${forceInWords(refused)} would not` : 'none refused';
    return normal(say`${asked}: ${forceInWords(followed)} would follow him, and ${rest}.`);
  },
  'revolt-declared': ({ senator, claim }) =>
    normal(say`${who(senator)} defied the Senate, with a strength of ${claim}.`),
  'revolt-began': ({ primary, secondaries, marches }) =>
    headline(
      say`${topic('civil-war')}! ${who(primary)} ${marches ? 'marched on' : 'raised his province against'} Rome${secondaries.length > 0 && say`, joined by ${inAList(secondaries.map(who))}`}.`,
    ),
  'legions-released': ({ force }) => normal(say`For want of pay, the rebels let ${forceInWords(force)} go.`),
  'revolt-prevailed': ({ senator, way }) =>
    headline(say`${who(senator)} ${way === 'coup' ? 'took Rome by force' : 'seized power as the Republic collapsed'}.`),
  'revolt-failed': ({ primary }) => headline(say`${who(primary)}’s revolt was over.`),
  proscribed: ({ senator, accepted }) =>
    (accepted ? headline : normal)(
      say`${senator ? who(senator) : 'The Senate'} ${accepted ? 'ordered' : 'would not order'} a ${topic('proscription')} of the knights.`,
    ),
};
