import { NERVE } from '../../data/neutral-charts.ts';
import { SHOW_IDS, SHOWS } from '../../data/shows.ts';
import { may } from '../../effects/ask.ts';
import type { Play } from '../../engine/play.ts';
import { hraoSeat } from '../../model/hrao.ts';
import { enclosing } from '../../model/scene.ts';
import type { Senator } from '../../model/senator.ts';
import { isCaptive, presentOf, senatorsOf } from '../../model/senators.ts';
import type { Rulings } from './faction.ts';
import { chartOf, follow, spenderAmong, whim } from './faction.ts';

const richest = (senators: readonly Senator[]) => Math.max(0, ...senators.map(({ talents }) => talents));

function openingBid(play: Play, seat: number): number {
  const { board } = play;
  const { turn } = board;
  const rivals = board.senators.filter((senator) => senator.seat !== null && senator.seat !== seat);
  const limit = Math.min(richest(presentOf(board, seat)), richest(rivals));
  const figures = { turn, die: whim(play), modifier: chartOf(board, seat).initiative, limit };
  follow(play, seat, 'opening-bid', figures);
  return Math.min(limit, turn + figures.die + figures.modifier);
}

function laterBid(play: Play, seat: number): number {
  const { board } = play;
  const bid = enclosing(play.state, 'auction').bid + 1;
  const ceiling = board.turn + NERVE;
  if (richest(presentOf(board, seat)) < bid) return 0;
  if (bid <= ceiling) {
    follow(play, seat, 'bid');
    return bid;
  }
  const figures = { ceiling, die: whim(play), modifier: chartOf(board, seat).initiative };
  const dares = figures.die + figures.modifier >= NERVE;
  follow(play, seat, dares ? 'bold-bid' : 'timid-bid', figures);
  return dares ? bid : 0;
}

export const FORUM_RULINGS: Rulings = {
  // [4.04.3]
  knights(play, seat) {
    const { board } = play;
    const spender = spenderAmong(
      play,
      presentOf(board, seat).filter((one) => may(board, 'attract-knight', one)),
    );
    if (!spender) return { action: null };
    const talents = Math.min(spender.talents, chartOf(board, seat).knight);
    follow(play, seat, 'knight', { talents });
    return { action: 'attract', senator: spender.id, talents };
  },
  // [4.04.4]
  games(play, seat) {
    const { board } = play;
    const senators = senatorsOf(board, seat).filter((senator) => !isCaptive(senator));
    const show = SHOW_IDS.findLast((id) => SHOWS[id].price <= richest(senators));
    const spender = show && chartOf(board, seat).sponsorsGames && spenderAmong(play, senators);
    if (!spender || board.unrest <= spender.popularity) return { show: null };
    follow(play, seat, 'games', { unrest: board.unrest, popularity: spender.popularity });
    return { show, senator: spender.id };
  },
  // [4.04.5]
  bid(play, seat) {
    const talents = (seat === hraoSeat(play.board) ? openingBid : laterBid)(play, seat);
    const spender = talents > 0 && spenderAmong(play, presentOf(play.board, seat));
    return spender ? { senator: spender.id, talents } : { senator: null };
  },
};
