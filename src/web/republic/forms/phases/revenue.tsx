import { GIFTS, OPEN_BODYGUARD, UPKEEP } from '../../../../games/republic/pages/data.ts';
import { enclosing, getSenator, nearest, total } from '../../../../games/republic/pages/model.ts';
import { debitsOf, findProvince, influenceFor, sideOf } from '../../../../games/republic/pages/rules.ts';
import { say, talents, topic, who } from '../../../../games/republic/pages/text.ts';
import { at } from '../../../../kernel/lists.ts';
import { counted, listed } from '../../../../kernel/words.ts';
import { spread } from '../../shared/modules/provincial-words.ts';
import { lacksTalents, surchargeNote } from '../general/notes.ts';
import type { Manners } from '../general/wording.ts';
import { RebelBill } from '../modules/provincial.tsx';
import { restToTreasury, SharingForm } from './SharingForm.tsx';

type Types =
  | 'take-income'
  | 'cover-loss'
  | 'release-legions'
  | 'pay-upkeep'
  | 'keep-legions'
  | 'redistribute'
  | 'pay-bodyguard'
  | 'contribute';

export const revenueManners: Manners<Types> = {
  'take-income': {
    title: 'Take more than your due?',
    why: () =>
      say`Your senators collect their income. Taking more pays well, but makes a senator ${topic('corrupt', 'corrupt')} or unpopular.`,
    words: { spoils: 'Provinces to plunder', surcharge: 'Extra harvests to charge for in the drought' },
    note(_, value, { board, answers }) {
      const province = findProvince(board, String(value));
      if (province) return spread(sideOf(province).spoils);
      return surchargeNote(value, answers.surcharge);
    },
    submit: 'Collect',
  },
  'cover-loss': {
    title: 'A province has lost money',
    why({ view }) {
      const { senator, province, loss } = enclosing(view, 'bad-spoils');
      return say`${topic(province)} is ${counted(loss, 'talent')} short. Whatever ${who(senator)} does not pay, the State must.`;
    },
    words: { talents: 'He pays' },
    submit: ({ answers: { talents } }) => (talents ? `Pay ${counted(talents, 'talent')}` : 'Leave it all to the State'),
  },
  'release-legions': {
    title: 'Release legions',
    why: () =>
      say`You cannot pay the whole rebel army. Choose any ${topic('veterans', 'veterans')} to let go; the rest will be ordinary legions.`,
    submit: 'Release them',
  },
  'pay-upkeep': {
    title: 'Pay the rebel army',
    why: ({ view }) =>
      nearest(view, 'rebel-revenue')
        ? say`Each unit, and each point of a province’s base strength, costs ${UPKEEP} talents. Veterans loyal to a ${topic('rebel', 'rebel')} serve for nothing.`
        : say`Each legion costs ${UPKEEP} talents, unless it is a veteran loyal to a ${topic('rebel', 'rebel')}.`,
    preview: ({ view, board }) => nearest(view, 'rebel-revenue') && <RebelBill board={board} />,
    words: { talents: 'Who pays?' },
    start: ({ decision }) => ({ ...decision.fallback }),
    submit: 'Pay',
  },
  'keep-legions': {
    title: 'Take on the rebel’s legions?',
    heading: ({ board }) => `Take on the rebel’s ${board.revolt?.released.fleets ? 'forces' : 'legions'}?`,
    why: ({ board }) =>
      say`He could not pay them. The State has ${counted(board.treasury, 'talent')}, and can keep any of them for ${UPKEEP} each. The rest disband.`,
    submit: 'Keep these, and disband the rest',
  },
  redistribute: {
    title: 'Share out your talents',
    heading: ({ view }) => (nearest(view, 'last-transfers') ? 'Move any talents?' : 'Share out your talents'),
    why: ({ view, board }) =>
      nearest(view, 'last-transfers')
        ? say`The ${topic('neutral', 'Neutrals')} have placed their money and made their gifts. Having seen that, you can move talents between your senators and your ${topic('faction-treasury')} once more.`
        : say`A senator’s own money buys ${!board.neutrals && 'votes, '}knights, games and persuasion, and makes him harder to persuade, but dies with him. The ${topic('faction-treasury')} is secret, and pays for counter-bribes.`,
    words: { rebels: 'The rebels’ purses', bodyguard: 'Give an Open Bodyguard to', 'bodyguard:null': 'Nobody' },
    start: ({ decision }) => ({ ...decision.fallback }),
    derive: restToTreasury,
    Form: SharingForm,
  },
  'pay-bodyguard': {
    title: 'Keep the bodyguard?',
    why: ({ view }) =>
      say`The ${topic('open-bodyguard')} of ${who(at(enclosing(view, 'redistribution').guarded, 0))} costs him ${talents(OPEN_BODYGUARD.talents)} and ${OPEN_BODYGUARD.popularity} Popularity a year.`,
    buttons: { true: 'Pay him', false: 'Dismiss him' },
  },
  contribute: {
    title: 'Give to the State?',
    why({ board }) {
      const rates = GIFTS.toReversed().map(({ talents, influence }) => `${influence} for ${talents}`);
      return say`The ${topic('state-treasury')} holds ${board.treasury} and is about to pay ${total(debitsOf(board))}. A gift earns its giver ${topic('influence')}: ${listed(rates)} talents.`;
    },
    words: { talents: 'Gifts' },
    note(_, value, { board, answers }) {
      const earned = influenceFor(answers.talents?.[String(value)] ?? 0);
      return `has ${getSenator(board, String(value)).talents} T${earned > 0 ? `, gains ${earned} Influence` : ''}`;
    },
    lacks: lacksTalents,
    submit: 'Give',
    decline: 'Give nothing',
  },
};
