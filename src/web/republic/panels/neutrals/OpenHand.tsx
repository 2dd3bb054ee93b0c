import './neutrals.css';
import { useState } from 'react';
import { CHARTS } from '../../../../games/republic/pages/data.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { inAList, say, titleOf, topic } from '../../../../games/republic/pages/text.ts';
import { countOf, distinct } from '../../../../kernel/lists.ts';
import { useSetting } from '../../shared/context.ts';
import { Topic } from '../../shared/words/Topic.tsx';
import { Words } from '../../shared/words/Words.tsx';
import { ChartSheet } from './ChartSheet.tsx';

type Holdings = View['neutrals'][number];

function Held({ hand, treasury }: Holdings) {
  const cards = distinct(hand).map((id) => {
    const copies = countOf(hand, (card) => card === id);
    return topic(id, copies > 1 ? `${titleOf(id)} ×${copies}` : undefined);
  });
  return (
    <p>
      <Topic id="faction-treasury" /> <b>{treasury}&nbsp;T</b> ·{' '}
      <Words phrase={cards.length > 0 ? say`Holding ${inAList(cards)}` : say`No cards`} />
    </p>
  );
}

/** A Neutral's chart, cards and treasury. A board of the past has only the chart. */
export function OpenHand({ seat, holdings }: { seat: number; holdings: Holdings | undefined }) {
  const { board } = useSetting();
  const [open, setOpen] = useState(false);
  const id = board.neutrals?.charts[seat];
  if (!id) return null;
  return (
    <div className="open-hand">
      {holdings && <Held {...holdings} />}
      <button type="button" aria-label={`The ${CHARTS[id].name}’ chart`} onClick={() => setOpen(true)}>
        Chart
      </button>
      {open && <ChartSheet id={id} onClose={() => setOpen(false)} />}
    </div>
  );
}
