import { FATAL_WARS } from '../../../../games/republic/pages/data.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import type { Danger } from '../../../../games/republic/pages/tools.ts';
import { dangers } from '../../../../games/republic/pages/tools.ts';
import { counted, percent } from '../../../../kernel/words.ts';

function warning(danger: Danger): string {
  switch (danger.way) {
    case 'too-many-wars': {
      const { active, imminent } = danger;
      if (active >= FATAL_WARS)
        return `Rome has ${active} active wars, and falls unless ${active - FATAL_WARS + 1} of them can be won in the next Combat Phase.`;
      return `Rome has ${counted(active, 'active war')}${imminent > 0 ? ` and ${imminent} imminent` : ''}. She falls if a Combat Phase ends with ${FATAL_WARS}.`;
    }
    case 'bankruptcy':
      return danger.disaster
        ? 'The treasury is so low that one costly event in the Forum would bankrupt Rome.'
        : `The treasury will be ${counted(-danger.forecast, 'talent')} short. Unless senators give or forces are disbanded, Rome goes bankrupt.`;
    case 'people-revolt':
      return `Rome may fall to a revolt at the next speech (${percent(danger.chance)}). Games, Land Bills and victories calm the people.`;
  }
}

export function Warnings({ view }: { view: View }) {
  const near = view.outcome || view.board.turn === 0 ? [] : dangers(view);
  return (
    <div role="status" className="warnings">
      {near.map((danger) => (
        <p key={danger.way}>{warning(danger)}</p>
      ))}
    </div>
  );
}
