import type { LiveTable } from '../table/useLiveTable.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { useShareOrigin } from '../useShareOrigin.ts';
import { invitationLink, type SeatInvitation, useOpenInvitations } from './invitations.ts';

/** For a host who has given up his own seat, and has nowhere else to find its invitation. */
export function OpenInvitations({ table }: { table: LiveTable }) {
  return useOpenInvitations(table.state).map((one) => <InvitationLink key={one.seat} table={table} invitation={one} />);
}

export function InvitationLink({ table, invitation }: { table: LiveTable; invitation: SeatInvitation }) {
  const { origin, reachable } = useShareOrigin();
  return (
    <div className="field">
      <CopyLink
        label={`Invitation to ${table.nameOf(invitation.seat)}’s seat`}
        link={invitationLink(origin, table.state.table, invitation)}
      />
      <span className="field-hint">
        Send this invitation to the newcomer alone: whoever accepts it first has the seat.
        {table.state.handovers.some(({ seat }) => seat === invitation.seat) && ' It works once the table has agreed.'}
        {!reachable && ' As Ides was started, only this computer can open it.'}
      </span>
    </div>
  );
}
