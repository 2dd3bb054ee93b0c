import { Banner } from '../table/Banners.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { InvitationLink } from './InvitationLink.tsx';
import { useOpenInvitations } from './invitations.ts';
import { ReturnToSeat } from './ReturnToSeat.tsx';

/** Why somebody at a table that has started is only watching. A host who gave up his seat finds its invitation here. */
export function Unseated({ table, lostSeat }: { table: LiveTable; lostSeat: boolean }) {
  const invitations = useOpenInvitations(table.state);
  const text = lostSeat ? (
    <>
      <b>You no longer have a seat at this table.</b> Your link has stopped working, but you can watch. To play again,
      ask <bdi>{table.nameOf(table.state.host)}</bdi> for an invitation.
    </>
  ) : (
    'This game has begun, so you are watching. If a seat is yours, its personal link opens it.'
  );
  return (
    <Banner text={text}>
      {invitations.map((invitation) => (
        <InvitationLink key={invitation.seat} table={table} invitation={invitation} />
      ))}
      <ReturnToSeat />
    </Banner>
  );
}
