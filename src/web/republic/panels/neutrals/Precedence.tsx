import { dominantPlayer, isNeutral } from '../../../../games/republic/pages/model.ts';
import type { TopicId } from '../../../../games/republic/pages/text.ts';
import { useSetting } from '../../shared/context.ts';
import { Topic } from '../../shared/words/Topic.tsx';

/** Where a faction stands in a game with Neutrals. */
export function Precedence({ seat }: { seat: number }) {
  const { board } = useSetting();
  if (!board.neutrals) return null;
  const { ranks, coalition } = board.neutrals;
  const badge = (tone: string, id: TopicId, text: string) => (
    <span className={`badge badge-${tone}`}>
      <Topic id={id} plain>
        {text}
      </Topic>
    </span>
  );
  return (
    <>
      {isNeutral(board, seat) && badge('away', 'neutral', 'Neutral')}
      {ranks.includes(seat) && badge('away', 'rank', `Rank ${ranks.indexOf(seat) + 1}`)}
      {coalition.includes(seat) && badge('holding', 'ruling-coalition', 'Ruling')}
      {dominantPlayer(board) === seat && badge('honour', 'dominant-player', 'Dominant')}
    </>
  );
}
