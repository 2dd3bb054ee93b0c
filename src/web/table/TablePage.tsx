import { Suspense, useCallback, useEffect, useState } from 'react';
import { Refused } from '../api.ts';
import { DeadEnd } from '../ui/DeadEnd.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { holdTokens, tokensAt } from './held-seats.ts';
import { JoinForm } from './JoinForm.tsx';
import { Lobby } from './Lobby.tsx';
import { followPersonalLink, isPersonalLink } from './personal-link.ts';
import { TableFrame } from './TableFrame.tsx';
import { TableMenu } from './TableMenu.tsx';
import { useLiveTable } from './useLiveTable.ts';

/** Works out which seats this browser holds here, and shows the table from the first of them. */
export function TablePage({ id }: { id: string }) {
  const [tokens, setTokens] = useState(() => (isPersonalLink() ? null : tokensAt(id)));
  const [badLink, setBadLink] = useState<Error | null>(null);
  const [unseated, setUnseated] = useState(false);

  useEffect(() => {
    const follow = () => isPersonalLink() && followPersonalLink(id).then(() => setTokens(tokensAt(id)), setBadLink);
    follow();
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, [id]);

  const dropToken = useCallback(
    (token: string) => {
      holdTokens(
        id,
        tokensAt(id).filter((held) => held !== token),
      );
      setTokens(tokensAt(id));
      setUnseated(true);
    },
    [id],
  );

  if (badLink && isPersonalLink()) {
    const why = badLink instanceof Refused ? 'It opens no seat. Check that all of it was copied.' : badLink.message;
    return <DeadEnd title="That link did not work">{why}</DeadEnd>;
  }
  if (!tokens) return <Page />;
  return (
    <SeatView
      key={tokens.join()}
      id={id}
      tokens={tokens}
      unseated={unseated}
      onSeated={() => setTokens(tokensAt(id))}
      onUnseated={dropToken}
    />
  );
}

interface SeatViewProps {
  id: string;
  tokens: string[];
  unseated: boolean;
  onSeated(): void;
  onUnseated(token: string): void;
}

function SeatView({ id, tokens, unseated, onSeated, onUnseated }: SeatViewProps) {
  const [token = null] = tokens;
  const following = useLiveTable(id, token);
  const refusedToken = following.shutOut?.status === 401 ? token : null;
  useEffect(() => {
    if (refusedToken) onUnseated(refusedToken);
  }, [refusedToken, onUnseated]);

  return (
    <TableFrame following={following}>
      {(table, screens) => {
        const { state } = table;
        if (state.startedAt === null && state.seat === null) {
          return (
            <Page title="An invitation" width="narrow">
              {unseated && <Notice tone="warning">You no longer have a seat at this table.</Notice>}
              <screens.Invitation host={table.nameOf(state.host)}>
                <JoinForm state={state} onSeated={onSeated} />
              </screens.Invitation>
            </Page>
          );
        }
        // In a long game the page is often behind another, with only its tab to be seen.
        const called = screens.long && state.decisions.some(({ required }) => required);
        return (
          <Page
            title={called ? `Your turn · ${screens.title}` : screens.title}
            actions={<TableMenu table={table} tokens={tokens} screens={screens} />}
          >
            {state.seat === null && (
              <Notice tone="warning">
                This game has begun, so you are watching. If a seat is yours, open its personal link here.
              </Notice>
            )}
            {state.startedAt === null ? (
              <Lobby table={table} screens={screens} />
            ) : (
              <Suspense>
                <screens.Play table={table} tokens={tokens} />
              </Suspense>
            )}
          </Page>
        );
      }}
    </TableFrame>
  );
}
