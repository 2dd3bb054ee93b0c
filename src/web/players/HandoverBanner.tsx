import { useState } from 'react';
import { counted } from '../../kernel/words.ts';
import type { Handover } from '../../protocol/answers.ts';
import { api, tablePath } from '../api.ts';
import { Banner } from '../table/Banners.tsx';
import { formerTokenAt } from '../table/held-seats.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { momentInWords } from '../time/words.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';

/** Asks everybody who has a say whether the host may hand a seat to a person. */
export function HandoverBanner({ table, handover }: { table: LiveTable; handover: Handover }) {
  const { state, isHost, nameOf, clockSkew } = table;
  const { seat, agreed, objected, needed, dueAt } = handover;
  const { run, busy, failure } = useRequest();
  // One whose seat the host has taken is only watching, so the state does not say which answer is his.
  const [said, setSaid] = useState<boolean | null>(null);
  const token = table.token ?? formerTokenAt(state.table);
  if (token === null) return null;

  const given =
    state.seat === null ? said : agreed.includes(state.seat) || (objected.includes(state.seat) ? false : null);
  const offer = (agree: boolean, label: string) =>
    given !== agree && (
      <Button
        disabled={busy}
        onClick={() =>
          run(() => api.post(tablePath(state.table, '/consent'), { seat, agree }, token).then(() => setSaid(agree)))
        }
      >
        {label}
      </Button>
    );
  const whose = seat === state.seat ? 'your' : `${nameOf(seat)}’s`;
  const more = needed === null ? 0 : needed - agreed.length;
  const most = more > 0 && seat !== state.seat && `It needs ${counted(more, 'more vote')}.`;
  const notice = dueAt !== null && `Unless somebody objects, it goes through at ${momentInWords(dueAt - clockSkew)}.`;
  const ask = isHost
    ? `You have asked to hand ${whose} seat to a newcomer.`
    : `${nameOf(state.host)} asks to hand ${whose} seat to a newcomer, who will see its secrets.`;
  const own = given !== null && `You have ${given ? 'agreed' : 'objected'}.`;
  return (
    <Banner text={[ask, own, most, notice].filter(Boolean).join(' ')}>
      <span className="row tight centred">
        {!isHost && offer(true, seat === state.seat ? 'Give up my seat' : 'Agree')}
        {offer(false, isHost ? 'Withdraw' : 'Object')}
      </span>
      {failure}
    </Banner>
  );
}
