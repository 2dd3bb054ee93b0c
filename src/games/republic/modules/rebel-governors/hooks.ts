import { loseMilitia } from '../../common/militia.ts';
import { getProvince, postOf } from '../../common/provinces.ts';
import { isMarching, rebelSeat, revoltOf, strongholdOf } from '../../common/revolt.ts';
import { isCivil } from '../../common/wars/series.ts';
import { advancedRule } from '../../effects/queries.ts';
import { findSenator, getAligned } from '../../model/senators.ts';
import { closeFront, land, rebelProvinces, regainProvince } from './provinces.ts';

/** [2.03] */
export const rebelGovernorHooks = advancedRule('rebel-governors', {
  permits: { 'keep-fleets': () => true, 'raise-province': () => true },
  forbids: {
    // Each faction declares once.
    declare: ({ board }, { seat, declarer }) => findSenator(board, declarer)?.seat === seat,
    'send-against': ({ board }, { war }) =>
      war.id === 'civil-war' ? !isMarching(board) : isCivil(war) && getProvince(board, war.id).expedition !== null,
  },
  triggers: {
    'combat-opens'({ board }) {
      const province = board.provinces.find(({ expedition }) => expedition === 'at-sea')?.id;
      return !!province && { type: 'interception', stage: 'fight', province, sunk: 0, lands: true };
    },
    'senate-armies-have-fought': ({ board }) => !!strongholdOf(board) && { type: 'note-sieges', stage: 'note' },
    'revolution-opens': ({ board }) => !!board.revolt?.stalled && { type: 'reinforce-rebel', stage: 'choose' },
    'victors-heard': ({ board }, { seat }) =>
      board.revolt
        ? rebelSeat(board) === seat && { type: 'march-or-stay', stage: 'choose', atOnce: false }
        : { type: 'rising', stage: 'declare', seat, victor: null },
    'revolt-begins': () => ({ type: 'raise-provinces', stage: 'raise' }),
  },
  replaces: {
    declare: ({ board }, { victor }) => ({
      type: 'rising',
      stage: 'declare',
      seat: getAligned(board, victor).seat,
      victor,
    }),
    'pay-rebels': () => ({ type: 'rebel-revenue', stage: 'collect', provinces: [] }),
  },
  reacts: {
    dies(scene, { senator }) {
      const province = senator.rebel && postOf(scene.board, senator);
      if (province) regainProvince(scene, province);
    },
    fought({ board }, { war, result }) {
      if (board.revolt && war.id === 'civil-war' && result === 'stalemate') board.revolt.stalled = true;
    },
    // He must now save Rome, with his own garrison but with no provincial unit [1.12.3].
    'rebel-prevails'(scene) {
      const { primary, militia } = revoltOf(scene.board);
      for (const province of rebelProvinces(scene.board)) {
        if (province.governor === primary && province.expedition !== 'landed') land(scene, province);
        else closeFront(scene, province);
      }
      loseMilitia(scene, { at: primary, militia }, 'civil-war');
    },
  },
});
