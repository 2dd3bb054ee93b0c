import type { Board, Force, Sortie } from '../../../../../games/republic/pages/model.ts';
import { copyForce, enclosing, findSenator } from '../../../../../games/republic/pages/model.ts';
import {
  addTo,
  battleAt,
  findWar,
  forceOf,
  getWar,
  isFullStrength,
  lieutenantOf,
  needFor,
  nextBattle,
  officersOf,
  planOf,
  strengthOf,
} from '../../../../../games/republic/pages/rules.ts';
import {
  enemy,
  forceInWords,
  say,
  senatorName,
  titleOf,
  topic,
  who,
} from '../../../../../games/republic/pages/text.ts';
import { at } from '../../../../../kernel/lists.ts';
import { counted, listed } from '../../../../../kernel/words.ts';
import { Figures, figure } from '../../../shared/odds/Figures.tsx';
import { BattleOdds } from '../../../shared/odds/rolls.tsx';
import { Words } from '../../../shared/words/Words.tsx';
import type { FormSpecs, FormState } from '../../general/form-spec.ts';
import { byMilitary, fromFallback } from '../../general/notes.ts';

function SortieOdds({ board, sortie, added }: { board: Board; sortie: Sortie; added: Partial<Force> }) {
  const { commander, target } = sortie;
  const war = findWar(board, target);
  if (!war) return null;
  const force = copyForce(sortie.force);
  addTo(force, forceOf(added));
  const officers = officersOf(board, commander, lieutenantOf(board, commander)?.id ?? null);
  const title = say`${who(commander)} against ${enemy(war.id)}, with ${forceInWords(force)}`;
  return <BattleOdds battle={battleAt(board, { officers, force }, war)} title={<Words phrase={title} />} />;
}

function Needs({ board }: { board: Board }) {
  const plan = planOf(board);
  const figures = plan.targets.map((id) => {
    const war = getWar(board, id);
    const kind = nextBattle(board, war);
    const need = isFullStrength(plan) ? 'all that Rome can send' : forceInWords(forceOf(needFor(board, war, false)));
    return figure(`${titleOf(id)}, strength ${strengthOf(board, war, kind)}${kind === 'sea' ? ' at sea' : ''}`, need);
  });
  return (
    <Figures title="What each war needs" figures={figures}>
      <p className="soft">Rome has {forceInWords(board.reserve)}, and builds what is lacking.</p>
    </Figures>
  );
}

function sortiePlacing({ view }: FormState<'place-veterans'>): Sortie {
  const { sorties, placed } = enclosing(view, 'muster');
  return at(sorties, placed);
}

export const musterForms: FormSpecs<'assign-commands' | 'divide-spare' | 'place-veterans'> = {
  'assign-commands': {
    title: 'Who commands?',
    why: () =>
      say`The ${topic('military-plan', 'plan')} has chosen the wars. As ${topic('dominant-player')} you choose who fights each.`,
    start: fromFallback,
    merit: byMilitary,
    note(_, value, { board }) {
      const senator = findSenator(board, String(value));
      const lieutenant = senator && lieutenantOf(board, senator.id);
      return (
        senator &&
        `${senator.office ? titleOf(senator.office) : ''} · Mil ${senator.military}${lieutenant ? ` + ${lieutenant.military}` : ''}`
      );
    },
    preview: ({ board }) => <Needs board={board} />,
    submit: 'Send them',
  },
  'divide-spare': {
    title: 'Divide the spare forces',
    why({ decision }) {
      const spare = decision.fields.flatMap((field) =>
        field.kind === 'allocation' && field.min > 0
          ? counted(field.min, field.name === 'legions' ? 'legion' : 'fleet')
          : [],
      );
      return say`Each army has what it needs. As ${topic('dominant-player')} you share out ${listed(spare)} more.`;
    },
    words: { legions: 'More legions', fleets: 'More fleets' },
    submit: 'Divide them so',
    start: fromFallback,
    note(_, value, { view, board }) {
      const sortie = enclosing(view, 'muster').sorties.find(({ target }) => target === value);
      return sortie && `${senatorName(board, sortie.commander)} has ${forceInWords(sortie.force)}`;
    },
    preview: ({ view, board, answers: { legions, fleets } }) =>
      enclosing(view, 'muster').sorties.map((sortie) => (
        <SortieOdds
          key={sortie.target}
          board={board}
          sortie={sortie}
          added={{ legions: legions?.[sortie.target], fleets: fleets?.[sortie.target] }}
        />
      )),
  },
  'place-veterans': {
    title: 'Send veterans with him?',
    why(form) {
      const { commander, target } = sortiePlacing(form);
      return say`${topic('veterans', 'Veterans')} count double, and each takes an ordinary legion’s place. As ${topic('dominant-player')} you choose which go with ${who(commander)} to ${enemy(target)}.`;
    },
    words: { veterans: 'Veterans to send' },
    submit: ({ answers: { veterans } }) => (veterans?.length ? 'Send these veterans' : 'Send no veterans'),
    start: fromFallback,
    preview(form) {
      const { veterans = [] } = form.answers;
      return (
        <SortieOdds board={form.board} sortie={sortiePlacing(form)} added={{ legions: -veterans.length, veterans }} />
      );
    },
  },
};
