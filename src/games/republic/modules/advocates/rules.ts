import { choice } from '../../../../kernel/decision.ts';
import { at } from '../../../../kernel/lists.ts';
import { CONSENT_FORM, needsAsking } from '../../common/consent.ts';
import { killByChits } from '../../common/death.ts';
import { changeInfluence } from '../../common/fortunes.ts';
import { roll } from '../../common/rolls.ts';
import { pleaFor, TRIAL_DICE, TRIAL_STAKE } from '../../data/advanced-rules.ts';
import { APPEAL } from '../../data/figures.ts';
import { reckon, reckonAndTell } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Procedure } from '../../engine/procedure.ts';
import { ask } from '../../engine/procedure.ts';
import type { RuleSet } from '../../engine/rulebook.ts';
import type { Board } from '../../model/board.ts';
import type { BusinessOf } from '../../model/business.ts';
import type { Modifier } from '../../model/modifiers.ts';
import type { SenatorId } from '../../model/parts.ts';
import { enclosing, tell } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { findSenator, getSenator, idsOf, present } from '../../model/senators.ts';
import type { Step } from '../../model/state.ts';

type Prosecution = BusinessOf<'prosecution'>;

export function trialIn(holder: { steps: readonly Step[] }): Prosecution {
  return enclosing(holder, 'vote').business as Prosecution;
}

/** What is added to the trial's dice, omens apart [2.05.3]. */
export function trialModifiers(board: Board, advocate: Senator, prosecutor: Senator): Modifier[] {
  const gifts = (senator: Senator, part: 'advocate' | 'prosecutor') => [
    { source: part, amount: senator.oratory },
    ...reckon(board, 'trial-roll', senator, 0, { part }).modifiers,
  ];
  const against = gifts(prosecutor, 'prosecutor').map(({ source, amount }) => ({ source, amount: -amount }));
  return [...gifts(advocate, 'advocate'), ...against];
}

function appoint(play: Play, advocate: SenatorId | null): 'done' {
  enclosing(play.state, 'vote').advocate = advocate;
  tell(play, { type: 'advocate-named', accused: trialIn(play.state).accused, advocate });
  return 'done';
}

/** He may ask one after another, until one agrees or he gives up [2.05.2]. */
export const findAdvocate: Procedure<'find-advocate'> = {
  stages: {
    name: ask('name-advocate', {
      who: (state) => getSenator(state.board, trialIn(state).accused).seat,
      form(state, { asked }) {
        const { accused, prosecutor } = trialIn(state);
        const barred = [accused, prosecutor, ...asked];
        const senators = present(state.board).filter(({ id, office }) => office !== 'censor' && !barred.includes(id));
        return { fields: [choice('senator', [null, ...idsOf(senators)])], fallback: { senator: null } };
      },
      answer(play, { asked }, faction, { senator }) {
        if (senator === null || !needsAsking(play.board, senator, faction)) return appoint(play, senator);
        asked.push(senator);
        return 'consent';
      },
    }),
    consent: ask('consent', {
      who: ({ board }, { asked }) => findSenator(board, asked.at(-1))?.seat,
      form: () => CONSENT_FORM,
      answer(play, { asked }, _, { agree }) {
        const senator = at(asked, asked.length - 1);
        tell(play, { type: 'consent-given', senator, agreed: agree });
        return agree ? appoint(play, senator) : 'name';
      },
    }),
  },
};

export const speeches: Procedure<'speeches'> = {
  stages: {
    roll(play) {
      const { board, state } = play;
      const vote = enclosing(state, 'vote');
      const trial = trialIn(state);
      const senator = findSenator(board, vote.advocate) ?? getSenator(board, trial.accused);
      const prosecutor = getSenator(board, trial.prosecutor);
      reckonAndTell(play, 'trial-roll', senator, 0, { part: 'advocate' });
      reckonAndTell(play, 'trial-roll', prosecutor, 0, { part: 'prosecutor' });
      const modifiers = trialModifiers(board, senator, prosecutor);
      vote.plea = pleaFor(roll(play, 'trial', TRIAL_DICE, { senator, modifiers }).total);
      tell(play, { type: 'pleaded', advocate: senator.id, prosecutor: prosecutor.id, votes: vote.plea });
    },
  },
};

/** [2.05.4, 2.05.5, 2.05.6] */
export const verdict: Procedure<'verdict'> = {
  stages: {
    reward(play, step) {
      const { board } = play;
      const { guilty, appeal } = step;
      const exposed = findSenator(board, step.advocate);
      if (exposed && guilty && appeal !== null) killByChits(play, APPEAL.killedUpTo + 1 - appeal, [exposed], 'mob');
      const [advocate, prosecutor] = [findSenator(board, step.advocate), findSenator(board, step.prosecutor)];
      if (advocate) changeInfluence(play, advocate, guilty ? -TRIAL_STAKE : TRIAL_STAKE, 'advocate');
      if (prosecutor && !guilty) changeInfluence(play, prosecutor, -TRIAL_STAKE, 'acquittal');
    },
  },
};

export const advocateRules: RuleSet = {
  procedures: { 'find-advocate': findAdvocate, speeches, verdict },
};
