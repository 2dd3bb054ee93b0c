import type { ReactNode } from 'react';
import type { Senator } from '../../../../games/republic/pages/model.ts';
import { inRome, senatorsOf, tallyOf, votesOf } from '../../../../games/republic/pages/model.ts';
import { activeWars, everyDeal, termsIn } from '../../../../games/republic/pages/rules.ts';
import { card, enemy, faction, inAList, say, talents, who } from '../../../../games/republic/pages/text.ts';
import { dangers } from '../../../../games/republic/pages/tools.ts';
import { firstRequired } from '../../../../kernel/decision.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { formSpecOf } from '../../forms/form-specs.ts';
import { stopsInWords } from '../../forms/out-of-turn/StopsForm.tsx';
import { useTable } from '../../shared/context.ts';
import { Words } from '../../shared/words/Words.tsx';
import { Standings } from '../board/Standings.tsx';
import { badgesOf } from '../board/standing.ts';
import { Warnings } from '../board/Warnings.tsx';
import { callsOn } from '../deals/DealsInBrief.tsx';
import { Debts } from '../deals/Debts.tsx';
import { OrderList } from './OrderList.tsx';

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="stack tight" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

function SenatorLine({ senator }: { senator: Senator }) {
  const { board } = useTable().view;
  const marks = [senator.leader && 'Faction Leader', ...badgesOf(board, senator).map(({ text }) => text)];
  const posts = marks.filter(Boolean).join(', ');
  const votes = inRome(senator) ? counted(votesOf(senator), 'vote') : 'away';
  return (
    <li>
      <Words
        phrase={say`${who(senator.id)}${posts && ` (${posts})`}: ${senator.influence} Influence, ${votes}, ${talents(senator.talents)}`}
      />
    </li>
  );
}

function Rome() {
  const { view } = useTable();
  const { board } = view;
  const wars = activeWars(board).map(({ id }) => enemy(id));
  return (
    <Part title="Rome">
      <p>
        <Words
          phrase={say`It is year ${board.turn}. The State has ${talents(board.treasury)}, Unrest is ${board.unrest}, and Rome is ${wars.length > 0 ? say`fighting ${inAList(wars)}` : 'in no active war'}.${dangers(view).length === 0 && ' Her fall is not in sight.'}`}
        />
      </p>
      <Warnings view={view} />
    </Part>
  );
}

/** All that somebody needs to take up a faction in the middle of a game, with the most pressing first. */
export function BriefingSheet({ onClose }: { onClose(): void }) {
  const { table, view } = useTable();
  const { board, own, seat, awaited } = view;
  if (!own || seat === null) return null;
  const senators = senatorsOf(board, seat);
  const asked = firstRequired(table.state.decisions);
  const waiting = awaited.length > 0 && say` The game is waiting for ${inAList(awaited.map(faction))}.`;
  const cards = [...own.hand.map(card), ...(own.design ? [`your own statesman, ${own.design.name}`] : [])];
  const hasDebts = termsIn(everyDeal(view)).some(
    ({ term }) => term.status === 'open' && (term.by === seat || term.to === seat),
  );
  const calls = callsOn(table, view).flatMap((call) => say` ${call}`);
  const stops = stopsInWords(board, own.stops);

  return (
    <Dialog title="Your briefing" onClose={onClose}>
      <div className="briefing stack">
        <Part title="Now">
          <p>
            <Words
              phrase={say`${asked ? `You are being asked: “${formSpecOf(asked.type).title}”.` : say`Nothing is asked of you.${waiting}`}${calls}${calls.length > 0 && ' See Deals.'}`}
            />
          </p>
        </Part>
        <Part title="Your faction">
          <ul>
            {senators.map((senator) => (
              <SenatorLine key={senator.id} senator={senator} />
            ))}
          </ul>
          <p>
            <Words
              phrase={say`You have ${counted(tallyOf(board, seat), 'vote')}, ${talents(own.treasury)} in the Faction Treasury and ${sumOf(senators, (one) => one.talents)} in your senators’ purses. You hold ${cards.length > 0 ? inAList(cards) : 'no cards'}.`}
            />
          </p>
        </Part>
        <Standings />
        <Rome />
        <Part title="Promises">{hasDebts ? <Debts /> : <p>You owe nothing, and nothing is owed to you.</p>}</Part>
        <OrderList title="Orders that act for you" orders={own.orders} />
        <Part title="Stops">
          <details>
            <summary>
              {own.orders.length === 0 && 'You have no standing orders. '}
              The game stops for you at {counted(stops.length, 'kind')} of moment.
            </summary>
            <ul>
              {stops.map((stop) => (
                <li key={stop}>{stop}</li>
              ))}
            </ul>
          </details>
        </Part>
        <p className="soft small">You can read this again under Orders.</p>
        <Button look="primary" onClick={onClose}>
          To the game
        </Button>
      </div>
    </Dialog>
  );
}
