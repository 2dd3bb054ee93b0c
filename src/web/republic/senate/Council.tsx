import { nearest } from '../../../games/republic/flow/play.ts';
import type { View } from '../../../games/republic/flow/view.ts';
import { neutralsOf } from '../../../games/republic/neutrals/faction.ts';
import { faction, inAList, say, topic, who } from '../../../games/republic/words/phrase.ts';
import { enemy } from '../../../games/republic/words/things.ts';
import { Remarks } from './Remarks.tsx';

function itemOf(view: View): string {
  if (nearest(view, 'coalition')) return 'Forming a coalition';
  if (nearest(view, 'spoils')) return 'Sharing the spoils';
  return nearest(view, 'muster') || nearest(view, 'decree') ? 'Sending the armies' : 'The Senate';
}

/** The floor of a game with Neutrals, where nothing is put to a vote. */
export function Council({ view }: { view: View }) {
  const { coalition, plan } = neutralsOf(view.board);
  const sponsor = nearest(view, 'spoils')?.sponsor;
  const targets = plan?.targets ?? [];
  const remarks = [
    coalition.length > 0 && say`The ${topic('ruling-coalition')} is ${inAList(coalition.map(faction))}.`,
    (plan?.crisis || targets.length > 0) &&
      say`${plan?.crisis && say`Rome is in ${topic('crisis')}. `}${targets.length > 0 && say`The plan is to attack ${inAList(targets.map(enemy))}.`}`,
    !!sponsor && say`${who(sponsor)} has sponsored a ${topic('land-bill')}, which needs a Co-sponsor.`,
  ];
  return (
    <section className="floor" aria-label="The Senate">
      <h2 className="eyebrow">{itemOf(view)}</h2>
      <Remarks remarks={remarks} />
    </section>
  );
}
