import { ABILITIES, type AbilityId, SCENARIOS } from '../../../../games/republic/pages/data.ts';
import { type Findings, inHundred, type Verdict } from '../../../../games/republic/pages/tools.ts';
import data from '../../../../games/republic/tools/design/findings.json';
import { rateOf } from './words.ts';

// JSON has no literal types, so a test checks the file against these.
const FINDINGS = data as Findings;

/** Said in place of a figure that may be mere chance. */
const DOUBTS: Partial<Record<Verdict, string>> = { slight: 'little or none', unclear: 'too wide to say' };

/** What an ability did for its owner in the lab. */
export function Measured({ id, ability }: { id: string; ability: AbilityId }) {
  const finding = FINDINGS.abilities[ability];
  if (!finding) {
    return (
      <span id={id} className="ability-measured">
        Bot play: not yet measured
      </span>
    );
  }
  const { verdict, value, low, high } = finding;
  const { cost } = ABILITIES[ability];
  const unit = cost.by === 'amount' ? ` ${rateOf(cost)}` : '';
  return (
    <span id={id} className={`ability-measured ability-${verdict}`}>
      Bot play: {DOUBTS[verdict] ?? <b>{inHundred(value)} wins</b>} ({inHundred(low)} to {inHundred(high)}
      {unit})
    </span>
  );
}

export function AboutMeasures() {
  const { games, seats, scenario, chance } = FINDINGS;
  return (
    <p className="soft small">
      “Bot play” is the wins that an ability added per 100 games, and the range that the true figure is likely to lie
      in. It was measured in {games.toLocaleString('en')} games of the {SCENARIOS[scenario].title} among {seats} bots,
      where a seat wins about {Math.round(100 * chance)} in 100. People may do better with it. The prices stay as
      published.
    </p>
  );
}
