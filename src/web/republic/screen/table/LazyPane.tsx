import { type ReactNode, useState } from 'react';
import { Loading } from '../../../loading/Loading.tsx';
import { OfferPicksContext } from '../../shared/picking.ts';

/** Clicks on the board stay with the prompt's form. */
const ignorePicks = () => {};

/** Its scripts are fetched when it is first shown. After that it is only hidden, so that it keeps what was typed. */
export function LazyPane({ showing, children }: { showing: boolean; children: ReactNode }) {
  const [wanted, setWanted] = useState(showing);
  if (showing && !wanted) setWanted(true);
  if (!wanted) return null;
  return (
    <div className="pane" hidden={!showing}>
      <OfferPicksContext value={ignorePicks}>
        <Loading fallback={<p className="soft">Loading…</p>}>{children}</Loading>
      </OfferPicksContext>
    </div>
  );
}
