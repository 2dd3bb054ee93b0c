import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { roman } from '../../kernel/words.ts';
import { Party } from '../players/Party.tsx';
import type { PlayProps } from '../registry.ts';
import { Countdown } from '../table/Countdown.tsx';
import { useLocalSeats } from '../table/local-seats.ts';
import { useScrollToTop } from '../useScrollToTop.ts';
import { Board } from './board/Board.tsx';
import { Ending } from './Ending.tsx';
import { namesIn } from './names.ts';
import { PassAndPlay } from './PassAndPlay.tsx';
import { PrologueLines } from './Prologue.tsx';
import { Recap } from './Recap.tsx';
import { Lately, MoveOn, Roster, Waiting } from './Roster.tsx';
import { Rules } from './Rules.tsx';
import { Tally } from './Tally.tsx';
import { inPrologue, Turn } from './Turn.tsx';
import { useFinale } from './useFinale.ts';

/** With a longer roster than this, the big screen has no room for the prologue or the rules. */
const ROSTER_LEAVING_ROOM = 8;

export function Play({ table, tokens }: PlayProps<Caesar>) {
  const { view } = table.state;
  return view && <OneGame key={view.game} table={table} tokens={tokens} view={view} />;
}

function OneGame({ table, tokens, view }: PlayProps<Caesar> & { view: CaesarView }) {
  const { value: localSeats = [], failure } = useLocalSeats(table.state, tokens);
  const finale = useFinale(view);
  useScrollToTop(view.outcome !== null);
  const { wait, results, tally, players } = table.state;
  const shared = tokens.length > 1;
  const names = namesIn(table, view);
  // Not those who wait for the next game, nor one who has taken a seat over since the end.
  const inGame = localSeats.filter(({ seat }) => names[seat] === table.nameOf(seat));
  const here = inGame.map(({ seat }) => seat);
  const own = shared ? null : (here[0] ?? null);
  const opening = view.game === 1 && view.round === 1;

  return (
    <div className={own !== null && inPrologue(view) ? 'play in-prologue' : 'play'}>
      <div className="stack tight play-board">
        <div className="row apart">
          <h1>Round {roman(view.round)}</h1>
          {wait?.deadline && <Countdown deadline={wait.deadline} clockSkew={table.clockSkew} />}
          {view.game > 1 && <p className="eyebrow">The real thing · game {view.game}</p>}
        </div>
        <Board view={view} names={names} own={own} finale={finale} />
      </div>
      <div className="stack play-side">
        {failure}
        {finale.stage === 'playing' && (
          <>
            {shared && localSeats.length > 0 && (
              <PassAndPlay key={view.round} table={table} view={view} localSeats={localSeats} />
            )}
            {own !== null && <Turn key={view.round} table={table} view={view} seat={own} />}
            <MoveOn table={table} view={view} here={here} />
            <Roster table={table} view={view} />
            <Waiting table={table} />
            <Lately table={table} />
            <Tally results={results} tally={tally} players={players} playing />
            {view.seat === null &&
              results.length === 0 &&
              names.length <= ROSTER_LEAVING_ROOM &&
              (opening ? <PrologueLines /> : <Rules />)}
          </>
        )}
        {finale.stage === 'over' && view.outcome && (
          <>
            <Ending table={table} view={view} outcome={view.outcome} finishers={inGame} />
            <Party table={table} localSeats={localSeats} />
            <Recap state={table.state} names={names} reader={here[0] ?? null} />
          </>
        )}
      </div>
    </div>
  );
}
