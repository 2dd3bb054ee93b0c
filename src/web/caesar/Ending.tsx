import { type CaesarOutcome, DEFAULT_MOTIVE, fateOf, strikes } from '../../games/caesar/rules.ts';
import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { at } from '../../kernel/lists.ts';
import type { TableState } from '../../protocol/answers.ts';
import { api, tablePath } from '../api.ts';
import { useLoaded } from '../loading/useLoaded.tsx';
import type { LocalSeat } from '../table/local-seats.ts';
import { PostButton } from '../table/PostButton.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { PlayerName } from '../ui/PlayerName.tsx';
import { namesIn } from './names.ts';
import { PickedForYou } from './PickedForYou.tsx';
import { EPILOGUES, FATE_TITLES, lastWords, verdict } from './story.ts';

interface VerdictProps {
  table: LiveTable<Caesar>;
  view: CaesarView;
  outcome: CaesarOutcome;
}

export function Verdict({ table, view, outcome }: VerdictProps) {
  const names = namesIn(table, view);
  const winners = outcome.winners.map((seat) => at(names, seat));
  const strikers = names.filter((_, seat) => strikes(at(view.spaces, seat)));
  const { headline, text } = verdict(outcome, winners, strikers);
  return (
    <div className="stack tight centred" role="status">
      <h2>{headline}</h2>
      {winners.length > 0 && <blockquote>“{lastWords(view.game, winners)}”</blockquote>}
      <p>{text}</p>
    </div>
  );
}

/** `finishers` are those on this device who finished the game, and get their epilogues. */
export function Ending({ finishers, ...game }: VerdictProps & { finishers: readonly LocalSeat[] }) {
  const { table } = game;
  return (
    <section className="panel stack ending">
      <Verdict {...game} />
      {finishers.map((local) => (
        <Epilogue key={local.token} {...game} local={local} />
      ))}
      {table.isHost ? (
        <PostButton table={table} route="again" body={{}} look="primary">
          That was practice. Play again
        </PostButton>
      ) : (
        <p className="soft small centred">
          <bdi>{table.nameOf(table.state.host)}</bdi> can call that a practice run and play again.
        </p>
      )}
    </section>
  );
}

function Epilogue({ table, view, outcome, local: { seat, token } }: VerdictProps & { local: LocalSeat }) {
  const fate = fateOf(outcome, view.spaces, seat);
  // Only the seat itself is told that it was played for.
  const { value: own } = useLoaded(token, async () =>
    token === table.token ? table.state : api.get<TableState>(tablePath(table.state.table), token),
  );
  return (
    <div className="stack tight epilogue">
      <h3 className="row apart">
        <PlayerName seat={seat} name={table.nameOf(seat)} />
        <span className="eyebrow">{FATE_TITLES[fate]}</span>
      </h3>
      {own?.playedFor.includes(seat) && <PickedForYou view={view} seat={seat} />}
      <p>{EPILOGUES[view.motives?.[seat] ?? DEFAULT_MOTIVE][fate]}</p>
    </div>
  );
}
