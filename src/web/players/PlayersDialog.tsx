import './players.css';
import { useState } from 'react';
import type { Player } from '../../protocol/answers.ts';
import { PostButton } from '../table/PostButton.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { InvitationLink } from './InvitationLink.tsx';
import { useOpenInvitations } from './invitations.ts';
import { guestsAt } from './people.ts';
import { changesTo, SeatChanges } from './SeatChanges.tsx';

export function PlayersDialog({ table, onClose }: { table: LiveTable; onClose(): void }) {
  const { players, seat: own, startedAt, outcome } = table.state;
  const [changing, setChanging] = useState<number | null>(null);
  const invitations = useOpenInvitations(table.state);

  function line(player: Player, seat: number) {
    const invitation = invitations.find((one) => one.seat === seat);
    const open = table.isHost && changing === seat;
    return (
      <li key={seat} className="stack tight">
        <div className="setting">
          <span>
            <PlayerName seat={seat} name={player.name} />
            <span className="field-hint">{standingOf(table, player, seat)}</span>
          </span>
          {table.isHost && changesTo(table.state, seat).length > 0 && (
            <Button
              look="quiet"
              aria-label={`Change ${player.name}’s seat`}
              aria-expanded={open}
              onClick={() => setChanging(open ? null : seat)}
            >
              Change
            </Button>
          )}
        </div>
        {invitation && <InvitationLink table={table} invitation={invitation} />}
        {open && <SeatChanges table={table} seat={seat} onDone={() => setChanging(null)} />}
      </li>
    );
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      <ul className="plain-list players" aria-label="Seats">
        {players.map((player, seat) => player && line(player, seat))}
      </ul>
      {own !== null && startedAt !== null && !outcome && !players[own]?.away && (
        <div className="field">
          <span className="field-label">Going away?</span>
          <PostButton table={table} route="away" body={{ away: true }} onDone={onClose}>
            Call the caretaker
          </PostButton>
          <span className="field-hint">A bot plays for you at once, until you take your seat back.</span>
        </div>
      )}
      {own !== null && !table.isHost && <AbsentHost table={table} own={own} onVoted={onClose} />}
    </Dialog>
  );
}

function standingOf({ state }: LiveTable, { bot, away, invited }: Player, seat: number): string {
  return [
    seat === state.seat && 'You',
    seat === state.host && 'Host',
    bot && (away ? 'Away: the caretaker is playing' : `Played by a ${bot} bot`),
    invited && 'Waiting for a newcomer',
  ]
    .filter(Boolean)
    .join(' · ');
}

function AbsentHost({ table, own, onVoted }: { table: LiveTable; own: number; onVoted(): void }) {
  const { state } = table;
  const [successor, setSuccessor] = useState(state.ouster?.successor ?? own);
  return (
    <div className="field">
      <span className="field-label">Has the host gone?</span>
      <select
        className="input"
        aria-label="New host"
        value={successor}
        onChange={(event) => setSuccessor(Number(event.target.value))}
      >
        {guestsAt(state).map((seat) => (
          <option key={seat} value={seat}>
            {table.nameOf(seat)}
          </option>
        ))}
      </select>
      <PostButton table={table} route="ouster" body={{ successor }} onDone={onVoted}>
        Vote for this new host
      </PostButton>
      <span className="field-hint">
        It takes most of the other people, and fails if <bdi>{table.nameOf(state.host)}</bdi> appears in time.
      </span>
    </div>
  );
}
