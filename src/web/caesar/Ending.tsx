import { type CaesarOutcome, DEFAULT_MOTIVE, fateOf, strikes } from '../../games/caesar/rules.ts';
import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';
import { PlayerName } from '../ui/PlayerName.tsx';
import { useRequest } from '../useRequest.tsx';
import { EPILOGUES, FATE_TITLES, lastWords, verdict } from './story.ts';

interface EndingProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
  outcome: CaesarOutcome;
  /** The seats played on this device, which get their epilogues. */
  here: readonly number[];
}

export function Verdict({ table, view, outcome }: Omit<EndingProps, 'here'>) {
  const winners = outcome.winners.map(table.nameOf);
  const strikers = view.spaces.flatMap((space, seat) => (strikes(space) ? [table.nameOf(seat)] : []));
  const { headline, text } = verdict(outcome, winners, strikers);
  return (
    <div className="stack tight centred" role="status">
      <h2>{headline}</h2>
      {winners.length > 0 && <blockquote>“{lastWords(view.game, winners)}”</blockquote>}
      <p>{text}</p>
    </div>
  );
}

export function Ending({ table, view, outcome, here }: EndingProps) {
  const { run, busy, failure } = useRequest();

  return (
    <section className="panel stack ending">
      <Verdict table={table} view={view} outcome={outcome} />
      {here.map((seat) => {
        const fate = fateOf(outcome, view.spaces, seat);
        return (
          <div key={seat} className="stack tight epilogue">
            <h3 className="row apart">
              <PlayerName seat={seat} name={table.nameOf(seat)} />
              <span className="eyebrow">{FATE_TITLES[fate]}</span>
            </h3>
            <p>{EPILOGUES[view.motives?.[seat] ?? DEFAULT_MOTIVE][fate]}</p>
          </div>
        );
      })}
      {failure}
      {table.isHost ? (
        <Button look="primary" disabled={busy} onClick={() => run(() => table.post('again', {}))}>
          That was practice. Play again
        </Button>
      ) : (
        <p className="soft small centred">
          <bdi>{table.nameOf(table.state.host)}</bdi> can call that a practice run and play again.
        </p>
      )}
    </section>
  );
}
