import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { SEATS } from '../../games/caesar/rules.ts';
import { range } from '../../kernel/lists.ts';
import { roman } from '../../kernel/words.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { PasswordField } from '../table/PasswordField.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Stepper } from '../ui/Stepper.tsx';
import { useRequest } from '../useRequest.tsx';

interface NamesDialogProps {
  first: string;
  /** Shown once there is a bot at the table. */
  botChoice: ReactNode;
  onStart(names: string[], seats: number): Promise<void>;
  onClose(): void;
}

/** Asks who will be passing the device round. */
export function NamesDialog({ first, botChoice, onStart, onClose }: NamesDialogProps) {
  const [people, setPeople] = useState(3);
  const [bots, setBots] = useState(0);
  const [typed, setTyped] = useState<Record<number, string>>({ 0: first });
  const { run, busy, failure } = useRequest();
  const unnamed = (seat: number) => `Senator ${roman(seat + 1)}`;

  function start(event: SyntheticEvent) {
    event.preventDefault();
    const names = range(people).map((seat) => typed[seat]?.trim() || unnamed(seat));
    run(() => onStart(names, people + bots));
  }

  return (
    <Dialog title="Pass and play" onClose={onClose}>
      <form className="stack" onSubmit={start}>
        <p className="soft">One device goes round the table, and each of you picks out of sight.</p>
        <Stepper label="People" value={people} min={SEATS.min} max={SEATS.max - bots} onChange={setPeople} />
        <div className="stack tight">
          {range(people).map((seat) => (
            <input
              key={seat}
              className="input"
              aria-label={`Name of player ${seat + 1}`}
              placeholder={unnamed(seat)}
              maxLength={LIMITS.nameLength}
              value={typed[seat] ?? ''}
              onChange={(event) => setTyped({ ...typed, [seat]: event.target.value })}
            />
          ))}
        </div>
        <Stepper label="Bots" value={bots} min={0} max={SEATS.max - people} onChange={setBots} />
        {bots > 0 && botChoice}
        <PasswordField />
        {failure}
        <Button look="primary" type="submit" disabled={busy}>
          Start with {people + bots}
        </Button>
      </form>
    </Dialog>
  );
}
