import type { Caesar, CaesarView } from '../../games/caesar/state.ts';
import { range } from '../../kernel/lists.ts';
import { roman } from '../../kernel/words.ts';
import type { Loaded } from '../loading/useLoaded.tsx';
import type { PlayProps } from '../registry.ts';
import { Countdown } from '../table/Countdown.tsx';
import { useScrollToTop } from '../useScrollToTop.ts';
import { Board } from './board/Board.tsx';
import { Ending } from './Ending.tsx';
import { type Hand, PassAndPlay, useHands } from './PassAndPlay.tsx';
import { PrologueLines } from './Prologue.tsx';
import { Recap } from './Recap.tsx';
import { Lately, MoveOn, Roster } from './Roster.tsx';
import { Rules } from './Rules.tsx';
import { inPrologue, Turn } from './Turn.tsx';
import { useFinale } from './useFinale.ts';

/** With a longer roster than this, the big screen has no room for the prologue or the rules. */
const ROSTER_LEAVING_ROOM = 8;

export function Play({ table, tokens }: PlayProps<Caesar>) {
  const hands = useHands(table.state.table, tokens);
  const { view } = table.state;
  return view && <OneGame key={view.game} table={table} view={view} hands={tokens.length > 1 ? hands : null} />;
}

interface OneGameProps {
  table: PlayProps<Caesar>['table'];
  view: CaesarView;
  /** The seats sharing this device, or null where it is one player's own or a spectator's. */
  hands: Loaded<Hand[]> | null;
}

function OneGame({ table, view, hands }: OneGameProps) {
  const finale = useFinale(view);
  useScrollToTop(view.outcome !== null);
  const { wait } = table.state;
  const own = hands ? null : view.seat;
  const here = hands?.value?.map(({ seat }) => seat) ?? (own === null ? [] : [own]);
  const opening = view.game === 1 && view.round === 1;
  const names = range(view.spaces.length).map(table.nameOf);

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
        {hands?.failure}
        {finale.stage === 'playing' && (
          <>
            {hands?.value && <PassAndPlay key={view.round} table={table} view={view} hands={hands.value} />}
            {own !== null && <Turn key={view.round} table={table} view={view} seat={own} />}
            <MoveOn table={table} view={view} here={here} />
            <Roster table={table} view={view} />
            <Lately table={table} />
            {view.seat === null && names.length <= ROSTER_LEAVING_ROOM && (opening ? <PrologueLines /> : <Rules />)}
          </>
        )}
        {finale.stage === 'over' && view.outcome && (
          <>
            <Ending table={table} view={view} outcome={view.outcome} here={here} />
            <Recap state={table.state} names={names} reader={here[0] ?? null} />
          </>
        )}
      </div>
    </div>
  );
}
