import { type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { SEATS } from '../../games/caesar/rules.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { api, tablePath } from '../api.ts';
import { BotChoice, useBot } from '../bots/BotChoice.tsx';
import { lastName, openTable, rememberName, takeSeat } from '../table/held-seats.ts';
import { PasswordField } from '../table/PasswordField.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useRequest } from '../useRequest.tsx';
import { Poster } from './board/Poster.tsx';
import { NamesDialog } from './NamesDialog.tsx';

const SEATS_WITH_BOTS = 5;
const NAMELESS = 'Brutus';

export function Launcher() {
  const [name, setName] = useState(lastName);
  const [naming, setNaming] = useState(false);
  const [bot, setBot] = useBot();
  const [, navigate] = useLocation();
  const { run, busy, failure } = useRequest();
  const player = name.trim() || NAMELESS;
  const botChoice = <BotChoice value={bot} onChange={setBot} />;

  function gather(event: SyntheticEvent) {
    event.preventDefault();
    rememberName(name);
    run(async () => navigate(`/t/${(await openTable('caesar', SEATS.max, player)).table}`));
  }

  /** Seats these people on this device, and bots in any seats left over. */
  async function startAtOnce([host = player, ...guests]: string[], seats: number) {
    rememberName(name);
    const { table, token } = await openTable('caesar', seats, host);
    for (const guest of guests) await takeSeat(table, guest);
    await api.post(tablePath(table, '/start'), { bot }, token);
    navigate(`/t/${table}`);
  }

  return (
    <section className="panel launcher">
      <Poster />
      <form className="stack" onSubmit={gather}>
        <div className="stack tight">
          <p className="eyebrow">
            {SEATS.min} to {SEATS.max} players · a few minutes
          </p>
          <h2>Kill Caesar</h2>
          <p>Everyone wants him dead. Nobody wants to be the one who struck alone.</p>
        </div>
        <TextField
          label="Your name"
          placeholder={NAMELESS}
          value={name}
          onChange={setName}
          maxLength={LIMITS.nameLength}
        />
        <PasswordField />
        {failure}
        <div className="launcher-buttons">
          <Button look="primary" type="submit" disabled={busy}>
            Open a table for friends
          </Button>
          <Button disabled={busy} onClick={() => run(() => startAtOnce([player], SEATS_WITH_BOTS))}>
            Play against bots
          </Button>
          <Button disabled={busy} onClick={() => setNaming(true)}>
            Pass and play
          </Button>
        </div>
        {botChoice}
      </form>
      {naming && (
        <NamesDialog first={name} botChoice={botChoice} onStart={startAtOnce} onClose={() => setNaming(false)} />
      )}
    </section>
  );
}
