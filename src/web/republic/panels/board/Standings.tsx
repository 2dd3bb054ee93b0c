import './Standings.css';
import type { CSSProperties } from 'react';
import { tallyOf } from '../../../../games/republic/pages/model.ts';
import { factionInfluence } from '../../../../games/republic/pages/rules.ts';
import { range } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { markOf } from '../../../ui/Mark.tsx';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { useSetting } from '../../shared/context.ts';
import { Topic } from '../../shared/words/Topic.tsx';

/** Who would win if the era ended now. */
export function Standings() {
  const { board, seat: own, nameOf } = useSetting();
  const factions = range(board.seats)
    .map((seat) => ({ seat, influence: factionInfluence(board, seat) }))
    .sort((a, b) => b.influence - a.influence);
  const most = Math.max(1, ...factions.map(({ influence }) => influence));

  return (
    <section className="area">
      <h2 className="eyebrow">
        <Topic id="influence">The race for Influence</Topic>
      </h2>
      <ol className="standings">
        {factions.map(({ seat, influence }) => (
          <li key={seat} aria-current={seat === own || undefined}>
            <PlayerName seat={seat} name={nameOf(seat)} />
            <span
              className="standings-bar"
              style={{ '--dye': markOf(seat).dye, width: `${(100 * influence) / most}%` } as CSSProperties}
            />
            <b>{influence}</b>
            <span className="soft">{board.out.includes(seat) ? 'out' : counted(tallyOf(board, seat), 'vote')}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
