import type { Step } from '../../../games/caesar/rules.ts';
import { signed } from '../../../kernel/words.ts';
import { WreathShape } from '../../ui/ornaments.tsx';
import { SenatorFigure } from './figures.tsx';
import type { Place } from './layout.ts';

/** About how wide a letter of a name is, in the drawing's units. */
const LETTER = 6.2;

interface SenatorProps {
  seat: number;
  name: string;
  place: Place;
  own?: boolean;
  picked?: boolean;
  /** His pick in the round last revealed. A new `round` makes it pop up afresh. */
  shown?: { round: number; step: Step } | null;
  armed?: boolean;
  crowned?: boolean;
}

export function Senator({ seat, name, place, own, picked, shown, armed = false, crowned }: SenatorProps) {
  const { x, y, scale, nameWidth } = place;
  return (
    <g className={own ? 'senator own' : 'senator'} style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
      <title>{name}</title>
      {own && <circle className="halo" cy="-18" r="21" />}
      {crowned && (
        <g className="crown" transform="translate(0 -21) scale(.5)">
          <WreathShape />
        </g>
      )}
      <SenatorFigure seat={seat} armed={armed} />
      {nameWidth > 0 && (
        <text className="senator-name" y="12.3">
          {shortened(name, Math.floor(nameWidth / LETTER))}
        </text>
      )}
      {shown && (
        <g transform="translate(-15 -28)">
          <g key={shown.round} className="shown-pick">
            <circle r="8.5" />
            <text y="4">{signed(shown.step)}</text>
          </g>
        </g>
      )}
      {picked && (
        <g className="seal" transform="translate(13 -29)">
          <circle r="6" />
          <path d="m-3 0 2 2.4 4-4.6" />
        </g>
      )}
    </g>
  );
}

function shortened(name: string, most: number): string {
  const letters = [...name];
  return letters.length <= most ? name : `${letters.slice(0, most - 1).join('')}…`;
}
