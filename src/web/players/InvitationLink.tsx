import type { LiveTable } from '../table/useLiveTable.ts';
import { CopyLink } from '../ui/CopyLink.tsx';
import { useShareOrigin } from '../useShareOrigin.ts';
import { type Invitation, invitationLink } from './invitations.ts';

export function InvitationLink({ table, invitation }: { table: LiveTable; invitation: Invitation }) {
  const { origin, reachable } = useShareOrigin();
  return (
    <div className="field">
      <CopyLink
        label={`Invitation to ${table.nameOf(invitation.seat)}’s seat`}
        link={invitationLink(origin, table.state.table, invitation)}
      />
      <span className="field-hint">
        Send this invitation to the newcomer alone: whoever accepts it first has the seat.
        {!reachable && ' As Ides was started, only this computer can open it.'}
      </span>
    </div>
  );
}
