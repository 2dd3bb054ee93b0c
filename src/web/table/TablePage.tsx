import { useCallback, useEffect, useState } from 'react';
import { Refused } from '../api.ts';
import { Failure } from '../loading/Failure.tsx';
import { type Invitation, invitationIn } from '../players/invitations.ts';
import { Unseated } from '../players/Unseated.tsx';
import { Button } from '../ui/Button.tsx';
import { DeadEnd } from '../ui/DeadEnd.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { AtTable } from './AtTable.tsx';
import { Banner } from './Banners.tsx';
import { holdTokens, tokensAt } from './held-seats.ts';
import { JoinForm } from './JoinForm.tsx';
import { followPersonalLink, isPersonalLink } from './personal-link.ts';
import { TableFrame } from './TableFrame.tsx';
import { useLiveTable } from './useLiveTable.ts';

/** Works out which seats this browser holds here, and shows the table from the first of them. */
export function TablePage({ id }: { id: string }) {
  const [tokens, setTokens] = useState(() => (isPersonalLink() ? null : tokensAt(id)));
  const [badLink, setBadLink] = useState<Error | null>(null);
  const [unseated, setUnseated] = useState(false);
  const [invitation, setInvitation] = useState(() => invitationIn(location.hash));

  useEffect(() => {
    function follow() {
      setInvitation(invitationIn(location.hash));
      if (isPersonalLink()) followPersonalLink(id).then(() => setTokens(tokensAt(id)), setBadLink);
    }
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

  function dropInvitation() {
    history.replaceState(null, '', location.pathname);
    setInvitation(null);
  }

  function sitDown() {
    dropInvitation();
    setTokens(tokensAt(id));
  }

  if (badLink && isPersonalLink()) {
    if (!(badLink instanceof Refused) || badLink.status >= 500) {
      return (
        <Page title="Your seat" width="narrow">
          <Failure
            error={badLink}
            onRetry={() => followPersonalLink(id).then(() => setTokens(tokensAt(id)), setBadLink)}
          />
        </Page>
      );
    }
    return (
      <DeadEnd title="That link did not work">
        It opens no seat. Either part of it is missing, or the seat has been handed to somebody else.
      </DeadEnd>
    );
  }
  if (!tokens) return <Page />;
  return (
    <SeatView
      key={tokens.join()}
      id={id}
      tokens={tokens}
      unseated={unseated}
      invitation={invitation}
      onSeated={sitDown}
      onDeclined={dropInvitation}
      onUnseated={dropToken}
    />
  );
}

interface SeatViewProps {
  id: string;
  tokens: string[];
  unseated: boolean;
  invitation: Invitation | null;
  onSeated(): void;
  onDeclined(): void;
  onUnseated(token: string): void;
}

function SeatView({ id, tokens, unseated, invitation, onSeated, onDeclined, onUnseated }: SeatViewProps) {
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
        if (state.seat === null && (state.startedAt === null || invitation)) {
          return (
            <Page title="An invitation" width="narrow">
              {unseated && !invitation && <Notice tone="warning">You no longer have a seat at this table.</Notice>}
              <screens.Invitation host={table.nameOf(state.host)}>
                <JoinForm state={state} invitation={invitation} onSeated={onSeated} />
              </screens.Invitation>
            </Page>
          );
        }
        return (
          <AtTable table={table} tokens={tokens} screens={screens}>
            {state.seat === null && <Unseated table={table} lostSeat={unseated} />}
            {invitation && state.players[invitation.seat]?.invited && (
              <Banner text="You already have a seat here. That invitation is for somebody else, in another browser.">
                <Button onClick={onDeclined}>Understood</Button>
              </Banner>
            )}
          </AtTable>
        );
      }}
    </TableFrame>
  );
}
