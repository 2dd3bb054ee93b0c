import { SCENARIOS } from '../../../games/republic/scenarios.ts';
import type { Options } from '../../../games/republic/state/options.ts';
import { counted } from '../../../kernel/words.ts';
import { ASSASSINATION_BLURBS, DESIGNS_BLURB, SCENARIO_BLURBS } from './option-words.ts';

/** The game in a few lines, and how this table has chosen to play it. */
export function Summary({ options }: { options: Options }) {
  const { scenario, assassination, designedStatesmen, maxRefund } = options;
  return (
    <div className="stack rules">
      <p>
        You lead a faction of senators. If Rome falls to war, debt or the mob, everybody loses. If she stands, the
        faction with the most Influence wins, unless somebody has made himself her master first.
      </p>
      <dl>
        <dt>{SCENARIOS[scenario].title}</dt>
        <dd>{SCENARIO_BLURBS[scenario]}</dd>
        <dt>Daggers</dt>
        <dd>{ASSASSINATION_BLURBS[assassination]}</dd>
        <dt>Statesmen</dt>
        <dd>
          {designedStatesmen ? DESIGNS_BLURB : 'Only those in the deck.'}
          {maxRefund !== undefined && ` Drawbacks give back at most ${counted(maxRefund, 'point')}.`}
        </dd>
      </dl>
      <a href="/guide" target="_blank" rel="noreferrer">
        Learn the game in ten minutes
      </a>
    </div>
  );
}
