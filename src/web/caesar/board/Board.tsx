import './board.css';
import { CAESARS_SPACE, strikes } from '../../../games/caesar/rules.ts';
import type { CaesarView } from '../../../games/caesar/state.ts';
import { at, range } from '../../../kernel/lists.ts';
import { roman } from '../../../kernel/words.ts';
import { useMedia } from '../../useMedia.ts';
import { BLOWS } from '../story.ts';
import type { Finale } from '../useFinale.ts';
import { Curia } from './Curia.tsx';
import { CaesarFigure, GuardFigure } from './figures.tsx';
import { floorOf, HEIGHT, nearestFirst, placeInScrum, placesOn } from './layout.ts';
import { Senator } from './Senator.tsx';

interface BoardProps {
  view: CaesarView;
  names: readonly string[];
  /** The seat to pick out as the viewer's. */
  own: number | null;
  finale: Finale;
}

export function Board({ view, names, own, finale }: BoardProps) {
  const width = useMedia('(min-width: 40rem)') ? 540 : 400;
  const { spaces, outcome } = view;
  const over = finale.stage === 'over';
  const blows = finale.stage === 'striking' ? finale.blows : 0;
  const killed = !!outcome && outcome.winners.length > 0;
  const fallen = killed && (over || blows === BLOWS);
  const places = placesOn(spaces, width);
  const order = nearestFirst(spaces);
  // A small party arrives over the first blows, and a full Senate takes all 23.
  const arrived = Math.ceil(blows * Math.min(1, spaces.length / 12));
  const description = spaces.map((space, seat) => `${names[seat]} on ${roman(space)}`).join(', ');

  return (
    <svg
      className={`board ${finale.stage}`}
      viewBox={`${-width / 2} 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={description}
    >
      <Curia width={width} />
      <g transform={`translate(0 ${floorOf(CAESARS_SPACE) - 2})`}>
        <g className={fallen ? 'caesar fallen' : 'caesar'}>
          <CaesarFigure fallen={fallen} />
        </g>
        {over && outcome?.ending === 'guards' && <Guards />}
      </g>
      {range(spaces.length).map((seat) => {
        const rank = order.indexOf(seat);
        const step = at(view.lastPicks, seat);
        return (
          <Senator
            key={seat}
            seat={seat}
            name={at(names, seat)}
            place={rank < arrived ? placeInScrum(rank) : at(places, seat)}
            own={seat === own}
            picked={view.picked[seat]}
            shown={step === null || blows > 0 || over ? null : { round: view.round + (outcome ? 1 : 0), step }}
            armed={rank < arrived || (over && strikes(at(spaces, seat)))}
            crowned={over && outcome?.winners.includes(seat)}
          />
        );
      })}
      {killed && (blows > 0 || over) && <BlowCount blows={over ? BLOWS : blows} />}
    </svg>
  );
}

function Guards() {
  return [-26, 26].map((x) => (
    <g key={x} className="guard" transform={`translate(${x} 2)`}>
      <GuardFigure />
    </g>
  ));
}

function BlowCount({ blows }: { blows: number }) {
  return (
    <g className="blow-count" transform="translate(0 52)">
      <rect x="-38" y="-17" width="76" height="30" rx="4" />
      <text key={blows} y="5.5">
        {blows}
        <tspan> {blows === 1 ? 'blow' : 'blows'}</tspan>
      </text>
    </g>
  );
}
