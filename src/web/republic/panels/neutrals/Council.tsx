import { enemy } from '../../../../games/republic/pages/text.ts';
import './neutrals.css';
import type { Plan, StepOf } from '../../../../games/republic/pages/model.ts';
import { nearest, playing, tallyOf } from '../../../../games/republic/pages/model.ts';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { spoilsLeft } from '../../../../games/republic/pages/rules.ts';
import {
  faction,
  inAList,
  joined,
  type Phrase,
  planLineInWords,
  say,
  spoilInWords,
  topic,
  who,
} from '../../../../games/republic/pages/text.ts';
import { sumOf } from '../../../../kernel/lists.ts';
import { counted } from '../../../../kernel/words.ts';
import { PlayerName } from '../../../ui/PlayerName.tsx';
import { useSetting } from '../../shared/context.ts';
import { Words } from '../../shared/words/Words.tsx';

function Item({ label, phrase }: { label: Phrase; phrase: Phrase }) {
  return (
    <p>
      <b>
        <Words phrase={label} />:
      </b>{' '}
      <Words phrase={phrase} />
    </p>
  );
}

function Ranks({ ranks }: { ranks: readonly number[] }) {
  const { board, nameOf } = useSetting();
  const votes = sumOf(playing(board), (seat) => tallyOf(board, seat));
  return (
    <>
      <ol className="council-ranks" aria-label="The factions by rank">
        {ranks.map((seat, place) => (
          <li key={seat}>
            <span className="soft">{place + 1}</span>
            <PlayerName seat={seat} name={nameOf(seat)} />
            <span className="soft">{counted(tallyOf(board, seat), 'vote')}</span>
          </li>
        ))}
      </ol>
      <p className="soft">A majority takes {counted(Math.floor(votes / 2) + 1, 'vote')}.</p>
    </>
  );
}

function planInWords({ crisis, line, targets }: Plan): Phrase {
  const wars = targets.length > 0 && say`Attack ${inAList(targets.map(enemy))}. `;
  return say`${crisis && say`Rome is in ${topic('crisis')}. `}${wars}${planLineInWords(crisis, line)}.`;
}

function turnInWords({ seat, pick }: StepOf<'spoils'>): Phrase {
  if (!pick) return say`${faction(seat)} to pick.`;
  if (pick.item === null) return say`${faction(seat)} passed.`;
  return say`${faction(seat)} picked ${spoilInWords(pick.item)}${pick.senator && say` for ${who(pick.senator)}`}.`;
}

/** The Senate of a game with Neutrals: who rules, what the armies are to do, and what is left to share out. */
export function Council({ view }: { view: View }) {
  const { neutrals, senate } = view.board;
  if (!neutrals || !senate || view.outcome) return null;
  const { ranks, coalition, plan } = neutrals;
  const forming = nearest(view, 'coalition');
  const spoils = nearest(view, 'spoils');
  const left = spoils ? spoilsLeft(view).map(spoilInWords) : [];
  const title = forming ? 'Forming a coalition' : spoils ? 'Sharing the spoils' : 'The coalition rules';

  return (
    <section className="floor council" aria-label="The Senate">
      <h2 className="eyebrow">{title}</h2>
      {forming && <Ranks ranks={ranks} />}
      {!forming && coalition.length > 0 && (
        <Item label={say`${topic('ruling-coalition')}`} phrase={inAList(coalition.map(faction))} />
      )}
      {plan && <Item label={say`${topic('military-plan', 'Military plan')}`} phrase={planInWords(plan)} />}
      {spoils && (
        <>
          <Item label={say`Left`} phrase={left.length > 0 ? joined(left, ' · ') : say`nothing`} />
          {spoils.sponsor && (
            <Item label={say`${topic('land-bill')}`} phrase={say`${who(spoils.sponsor)} needs a Co-sponsor.`} />
          )}
          <Item label={say`Now`} phrase={turnInWords(spoils)} />
        </>
      )}
    </section>
  );
}
