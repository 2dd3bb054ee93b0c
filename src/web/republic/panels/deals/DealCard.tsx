import type { ReactNode } from 'react';
import type { Deal } from '../../../../games/republic/pages/model.ts';
import { capitalised, inAList, party } from '../../../../games/republic/pages/text.ts';
import { useSetting } from '../../shared/context.ts';
import { Topic } from '../../shared/words/Topic.tsx';
import { Words } from '../../shared/words/Words.tsx';

interface DealCardProps {
  deal: Pick<Deal, 'public' | 'parties'>;
  /** It waits for the player. */
  calling?: boolean;
  children: ReactNode;
}

/** The frame of a draft, an offer or a deal: who is in it, and who sees it. */
export function DealCard({ deal, calling, children }: DealCardProps) {
  const { seat } = useSetting();
  const parties = deal.parties.toSorted((a, b) => Number(b === seat) - Number(a === seat));
  return (
    <article className={calling ? 'deal calling' : 'deal'}>
      <header>
        <h3>
          <Words phrase={capitalised(inAList(parties.map((one) => party(one, seat))))} />
        </h3>
        <span className="badge">
          <Topic id={deal.public ? 'public-deal' : 'private-deal'} plain>
            {deal.public ? 'Public' : 'Private'}
          </Topic>
        </span>
      </header>
      {children}
    </article>
  );
}
