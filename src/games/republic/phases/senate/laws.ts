import type { Option } from '../../../../kernel/decision.ts';
import { branches, choice } from '../../../../kernel/decision.ts';
import { isAmong, sumOf } from '../../../../kernel/lists.ts';
import { endEvent } from '../../common/event-levels.ts';
import { changeInfluence, changeUnrest } from '../../common/fortunes.ts';
import { layCard } from '../../common/hands.ts';
import { changePopularity } from '../../common/popularity.ts';
import { canPlay } from '../../common/powers.ts';
import { rollAmount } from '../../common/rolls.ts';
import { activeWars, findWar } from '../../common/wars/series.ts';
import { combinedStrength } from '../../common/wars/strength.ts';
import type { LawId } from '../../data/cards/ids.ts';
import { LAW_IDS } from '../../data/cards/ids.ts';
import { JULIAN_LAW, PLAUTIAN_LAW, TRADITION_ERODES_AT } from '../../data/cards/laws.ts';
import { may } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { takenOver } from '../../engine/play.ts';
import { act, OPEN_WINDOWS } from '../../engine/procedure.ts';
import type { Board } from '../../model/board.ts';
import { secretsOf } from '../../model/factions.ts';
import { tell } from '../../model/scene.ts';
import { senatorsOf } from '../../model/senators.ts';

/** When a law can be played, and what it does at once. What it does from then on is among the standing rules. */
interface Enactment {
  playable?(board: Board): boolean;
  enact?(play: Play, seat: number): void;
}

const inForce = (board: Board, law: LawId) => board.laws.some(({ id }) => id === law);
const duringSocialWar = (board: Board) => findWar(board, 'social') !== undefined;

const ENACTMENTS: Readonly<Partial<Record<LawId, Enactment>>> = {
  'acilian-law': { playable: (board) => inForce(board, 'calpurnian-law') },
  'tradition-erodes': {
    playable: (board) => sumOf(activeWars(board), (war) => combinedStrength(board, war)) >= TRADITION_ERODES_AT,
  },
  'gabinian-law': { playable: (board) => board.wars.some(({ id }) => id.startsWith('cilician-pirates')) },
  'julian-law': {
    playable: duringSocialWar,
    enact(play, seat) {
      endEvent(play, 'manpower-shortage');
      play.board.noRecruitment = false;
      changeUnrest(play, -JULIAN_LAW.unrest, 'julian-law');
      for (const senator of senatorsOf(play.board, seat)) {
        changeInfluence(play, senator, -rollAmount(play, 'julian-law', 1, { senator }), 'julian-law');
      }
    },
  },
  'plautian-papirian-law': {
    playable: duringSocialWar,
    enact(play, seat) {
      changeUnrest(play, -PLAUTIAN_LAW.unrest, 'plautian-papirian-law');
      for (const senator of senatorsOf(play.board, seat))
        changePopularity(play, senator, -PLAUTIAN_LAW.popularity, 'plautian-papirian-law');
    },
  },
};

/** The Servilian Law can be spent on repealing the Acilian. */
export function lawOption(board: Board, law: LawId): Option {
  if (law !== 'servilian-law') return { value: law };
  return { value: law, fields: [choice('repeal', inForce(board, 'acilian-law') ? [false, true] : [false])] };
}

/** [1.07.36] */
export const playLaw = act('play-law', {
  windows: OPEN_WINDOWS,
  form(state, seat) {
    const { board } = state;
    const laws = secretsOf(state, seat)
      .hand.filter((card) => isAmong(LAW_IDS, card))
      .filter((law) => canPlay(state, seat, law) && isPlayable(board, law));
    const [law] = laws;
    if (!law || !may(board, 'play-law', null, { seat })) return null;
    const fallback = lawOption(board, law).fields ? { law, repeal: false } : { law };
    return {
      fields: [
        branches(
          'law',
          laws.map((one) => lawOption(board, one)),
        ),
      ],
      fallback,
    };
  },
  take(play, seat, { law, repeal = false }) {
    if (takenOver(play, 'enact-law', { seat, law, repeal })) return;
    layCard(play, seat, law);
    enactLaw(play, seat, law, repeal);
  },
});

export function isPlayable(board: Board, law: LawId): boolean {
  return ENACTMENTS[law]?.playable?.(board) !== false;
}

/** For a card that has left its player's hand. */
export function enactLaw(play: Play, seat: number, law: LawId, repeal: boolean): void {
  const { board } = play;
  if (repeal) {
    board.laws = board.laws.filter(({ id }) => id !== 'acilian-law');
    board.discards.push(law, 'acilian-law');
    tell(play, { type: 'law-repealed', law: 'acilian-law' });
  } else {
    board.laws.push({ id: law, seat });
    tell(play, { type: 'law-passed', law, seat });
    ENACTMENTS[law]?.enact?.(play, seat);
  }
}
