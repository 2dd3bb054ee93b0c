import { type SyntheticEvent, useState } from 'react';
import { Link } from 'wouter';
import type { TableState } from '../../protocol/answers.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useRequest } from '../useRequest.tsx';
import { lastName, rememberName, takeSeat } from './held-seats.ts';

export function JoinForm({ state, onSeated }: { state: TableState; onSeated(): void }) {
  const [name, setName] = useState(lastName);
  const { run, busy, failure } = useRequest();
  const full = !state.players.includes(null);

  function join(event: SyntheticEvent) {
    event.preventDefault();
    run(async () => {
      if (!name.trim()) throw new Error('Give a name first.');
      await takeSeat(state.table, name);
      rememberName(name);
      onSeated();
    });
  }

  return (
    <form className="stack join-form" onSubmit={join}>
      <TextField label="Your name" value={name} onChange={setName} maxLength={LIMITS.nameLength} enterKeyHint="go" />
      {failure || (full && !busy && <Notice tone="warning">Every seat is taken.</Notice>)}
      <Button look="primary" type="submit" disabled={busy || full}>
        Accept and join
      </Button>
      <Link className="button quiet" href={`/t/${state.table}/screen`}>
        Only watch, or be the big screen
      </Link>
    </form>
  );
}
