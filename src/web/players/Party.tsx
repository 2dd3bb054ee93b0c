import { type SyntheticEvent, useState } from 'react';
import { LIMITS } from '../../protocol/limits.ts';
import { BotChoice, useBot } from '../bots/BotChoice.tsx';
import { takeSeat } from '../table/held-seats.ts';
import type { LocalSeat } from '../table/local-seats.ts';
import { PostButton } from '../table/PostButton.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { WaysIn } from '../table/WaysIn.tsx';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useRequest } from '../useRequest.tsx';
import { ClearSeat } from './ClearSeat.tsx';

interface PartyProps {
  table: LiveTable;
  localSeats: readonly LocalSeat[];
}

/** Who plays the next game, shown between games, when anybody can come or go. */
export function Party({ table, localSeats }: PartyProps) {
  const { players, host, seat: own } = table.state;
  return (
    <section className="panel stack" aria-label="The next game">
      <h2>The next game: {players.filter(Boolean).length}</h2>
      <ul className="plain-list guests" aria-label="Guests">
        {players.map(
          (player, seat) =>
            player && (
              <li key={`${player.since} ${player.name}`} className="setting">
                <span className="guest">
                  <PlayerName seat={seat} name={player.name} />
                </span>
                <span className="row tight">
                  <span className="eyebrow">
                    {seat === host ? 'Host' : player.bot && !player.away ? 'Bot' : player.waiting && 'New'}
                  </span>
                  <ClearSeat table={table} localSeats={localSeats} seat={seat} />
                </span>
              </li>
            ),
        )}
      </ul>
      {own === null ? (
        <WaysIn state={table.state} qrSize="8rem" />
      ) : (
        <Newcomers table={table} localSeats={localSeats} />
      )}
    </section>
  );
}

/** The ways to bring somebody into the next game. */
export function Newcomers({ table, localSeats }: PartyProps) {
  const [open, setOpen] = useState<'invite' | 'here' | 'bot' | null>(null);
  const [bot, setBot] = useBot();
  const offer = (way: typeof open, label: string) => (
    <Button aria-expanded={open === way} onClick={() => setOpen(open === way ? null : way)}>
      {label}
    </Button>
  );
  return (
    <>
      <div className="row centred">
        {offer('invite', 'Invite a friend')}
        {(table.isHost || localSeats.length > 1) && offer('here', 'Add a player here')}
        {table.isHost && offer('bot', 'Add a bot')}
      </div>
      {open === 'invite' && <WaysIn state={table.state} qrSize="9.5rem" />}
      {open === 'here' && <PlayerHere table={table.state.table} onSeated={() => setOpen(null)} />}
      {open === 'bot' && (
        <>
          <BotChoice label="The bot plays" value={bot} onChange={setBot} />
          <PostButton table={table} route="bots" body={{ bot }} look="primary" onDone={() => setOpen(null)}>
            Seat the bot
          </PostButton>
        </>
      )}
    </>
  );
}

function PlayerHere({ table, onSeated }: { table: string; onSeated(): void }) {
  const [name, setName] = useState('');
  const { run, busy, failure } = useRequest();

  function seat(event: SyntheticEvent) {
    event.preventDefault();
    run(() => takeSeat(table, name).then(onSeated));
  }

  return (
    <form className="stack tight" onSubmit={seat}>
      <TextField label="New player’s name" value={name} onChange={setName} maxLength={LIMITS.nameLength} />
      <span className="field-hint">This device is passed round, and each of you picks out of sight.</span>
      {failure}
      <Button look="primary" type="submit" disabled={busy || name.trim() === ''}>
        Seat the player
      </Button>
    </form>
  );
}
