import './Ending.css';
import { Fragment, useMemo } from 'react';
import { senatorsOf, tallyOf } from '../../../games/republic/basics/senators.ts';
import { factionInfluence } from '../../../games/republic/victory/scoring.ts';
import { firstSentence } from '../../../games/republic/words/phrase.ts';
import { endingInWords } from '../../../games/republic/words/sentences/time.ts';
import { range } from '../../../kernel/lists.ts';
import { Dagger, Wreath } from '../../ui/ornaments.tsx';
import { PlayerName } from '../../ui/PlayerName.tsx';
import { Words } from '../help/Words.tsx';
import { PlayAgain } from '../setup/PlayAgain.tsx';
import { type RepublicTable, useSetting } from '../table/context.ts';
import { highlightsOf } from './highlights.ts';
import { InfluenceChart } from './InfluenceChart.tsx';
import { useAnnals } from './useAnnals.ts';

function Standing({ winners }: { winners: readonly number[] }) {
  const { board, nameOf } = useSetting();
  const won = (seat: number) => Number(winners.includes(seat));
  const seats = range(board.seats).sort(
    (a, b) => won(b) - won(a) || factionInfluence(board, b) - factionInfluence(board, a),
  );
  return (
    <table className="ledger history-standing">
      <caption className="visually-hidden">The factions’ final standing</caption>
      <thead>
        <tr>
          <th scope="col">Faction</th>
          <th scope="col">Influence</th>
          <th scope="col">Senators</th>
          <th scope="col">Votes</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} className={won(seat) ? 'history-winner' : undefined}>
            <th scope="row">
              <PlayerName seat={seat} name={nameOf(seat)} />
              {winners.includes(seat) && <span className="visually-hidden">, the winner</span>}
            </th>
            <td>{factionInfluence(board, seat)}</td>
            <td>{board.out.includes(seat) ? 'Out' : senatorsOf(board, seat).length}</td>
            <td>{tallyOf(board, seat)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How the game ended, and the story of it in brief. */
export function Ending({ table }: { table: RepublicTable }) {
  const years = useAnnals(table);
  const highlights = useMemo(() => highlightsOf(years), [years]);
  const { view, seat } = table.state;
  if (!view?.outcome) return null;
  const { board, outcome } = view;
  const fell = outcome.winners.length === 0;
  const victory = seat !== null && outcome.winners.includes(seat) ? 'Rome is yours' : 'Rome has a master';
  const readings = [
    ...years.filter(({ turn }) => turn > 0).map(({ turn, influence }) => ({ label: String(turn), influence })),
    { label: 'End', influence: range(board.seats).map((one) => factionInfluence(board, one)) },
  ];

  return (
    <section className="panel stack history">
      <div className="stack tight centred">
        <span className="history-emblem">{fell ? <Dagger size={48} /> : <Wreath size={64} />}</span>
        <p className="eyebrow">Year {board.turn}</p>
        <h2>{fell ? 'The Republic has fallen' : victory}</h2>
        <p>
          <Words phrase={endingInWords(outcome)} />
        </p>
      </div>
      <Standing winners={outcome.winners} />
      {readings.length > 1 && (
        <div className="stack tight">
          <h3>Influence by year</h3>
          <InfluenceChart readings={readings} />
        </div>
      )}
      {seat !== null && <PlayAgain table={table} seat={seat} />}
      {highlights.length > 0 && (
        <div className="stack tight">
          <h3>What Rome remembers</h3>
          <dl className="history-highlights">
            {highlights.map(({ turn, entry }) => (
              <Fragment key={entry.key}>
                <dt className="eyebrow">{turn === 0 ? 'Start' : `Year ${turn}`}</dt>
                <dd>
                  <Words phrase={firstSentence(entry.phrase)} />
                </dd>
              </Fragment>
            ))}
          </dl>
        </div>
      )}
    </section>
  );
}
