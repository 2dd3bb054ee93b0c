import { percent } from '../../../../kernel/words.ts';
import './OddsTable.css';
import {
  type AssassinationRule,
  type AttemptResult,
  type Fates,
  RESULTS,
} from '../../../../games/republic/pages/data.ts';
import type { Attempt } from '../../../../games/republic/pages/rules.ts';
import { attemptOdds } from '../../../../games/republic/pages/rules.ts';
import { FATE_NAMES, fraction, RESULT_NAMES, RULE_NAMES } from '../../../../games/republic/pages/text.ts';

const NAMES = { ...RESULT_NAMES, ...FATE_NAMES };

interface OddsTableProps {
  attempt: Attempt;
  /** Secret Bodyguards, all taken to be played. */
  bodyguards: number;
  /** A column for each. The attempt's own rule stands out. */
  rules?: readonly AssassinationRule[];
}

export function OddsTable({ attempt, bodyguards, rules = [attempt.rule] }: OddsTableProps) {
  const columns = rules.map((rule) => ({
    rule,
    odds: attemptOdds({ ...attempt, rule }, bodyguards),
    className: rule === attempt.rule ? 'odds-in-force' : undefined,
  }));

  const row = (key: AttemptResult | keyof Fates) => (
    <tr key={key}>
      <th scope="row">{NAMES[key]}</th>
      {columns.map(({ rule, odds, className }) => (
        <td key={rule} className={className}>
          <Chance chance={odds[key]} outOf={odds.outOf} />
        </td>
      ))}
    </tr>
  );

  return (
    <table className="ledger odds" aria-label="The chance of each result">
      <thead>
        <tr>
          <th scope="col">Result</th>
          {columns.map(({ rule, className }) => (
            <th key={rule} scope="col" className={className}>
              {RULE_NAMES[rule]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{RESULTS.map(row)}</tbody>
      <tfoot>
        {row('killed')}
        {row('caught')}
      </tfoot>
    </table>
  );
}

function Chance({ chance, outOf }: { chance: number; outOf: number }) {
  const certain = chance === 0 || chance === 1;
  const certainty = chance === 0 ? 'never' : 'always';
  return (
    <div className="odds-chance">
      <b>{percent(chance)}</b> <span className="soft">{certain ? certainty : fraction(chance, outOf)}</span>
      <span className="odds-bar">
        <span style={{ width: `${chance * 100}%` }} />
      </span>
    </div>
  );
}
