import { expect, test } from 'vitest';
import { misses } from '../../position.ts';
import {
  agenda,
  asks,
  CARD,
  call,
  captives,
  carry,
  charge,
  choices,
  declare,
  defeat,
  figures,
  levy,
  move,
  murder,
  offered,
  passAll,
  prosecutions,
  split,
  voteThrough,
} from './sitting.ts';

/** Fabius and Claudius can be charged for their offices. */
const court = ({ senators = {}, ...given } = {}) =>
  prosecutions({
    senators: {
      ...senators,
      fabius: { major: true, ...senators.fabius },
      claudius: { major: true, ...senators.claudius },
    },
    ...given,
  });
const charges = (table, accused) => offered(table, 'charge', { business: 'prosecution', accused });
const showBars = ({ board }) => {
  for (const concession of board.concessions) concession.corrupt = concession.id !== 'harbor-fees';
};
const appeal = (table, ...dice) => call(table).roll(dice).answer('appeal', { dice: 2 });

test('1.09.412, 1.09.413: an office grounds either charge; spoils and each concession that has paid, a minor one', () => {
  const concessions = { mining: 'manlius', armaments: 'manlius', 'harbor-fees': 'manlius' };
  const table = court({ senators: { manlius: { corrupt: true } }, concessions, edit: showBars });
  expect(charges(table, 'fabius')).toEqual(['office', 'major']);
  expect(charges(table, 'manlius')).toEqual(['spoils', 'mining', 'armaments']);
});

test('1.09.41, 1.09.411: the Censor charges another senator in Rome, through a third', () => {
  const table = court({ senators: { fulvius: { major: true }, ...captives('claudius') } });
  expect(table.asked).toEqual(asks(2, 'propose'));
  expect(offered(table, 'accused', { business: 'prosecution' })).toEqual(['fabius']);
  expect(offered(table, 'prosecutor', { business: 'prosecution', accused: 'fabius' })).toEqual([
    'cornelius',
    'valerius',
    'julius',
    'manlius',
    'furius',
    'aurelius',
  ]);
});

test('1.09.411: a prosecutor who refuses uses up no allowance', () => {
  const table = court()
    .answer('propose', charge('fabius', 'major', 'julius'))
    .act(1, 'consent', { agree: false });
  expect(charges(table, 'fabius')).toEqual(['office', 'major']);
});

test('1.09.41: refusals end the prosecutions when the Senate’s patience runs out', () => {
  const table = court({ options: { patience: 1 } }).answer('propose', charge('fabius', 'major', 'julius'));
  expect(agenda(table.answer('consent', { agree: false }))).toBe('other');
});

test('1.09.41: one major prosecution is the whole allowance', () => {
  expect(agenda(defeat(court(), charge('fabius', 'major')))).toBe('other');
});

test('1.09.41, 1.09.43: a minor trial can be followed by one more, on another ground', () => {
  const table = carry(court({ senators: { fabius: { corrupt: true } } }), charge('fabius'));
  expect(charges(table, 'fabius')).toEqual(['spoils']);
  expect(charges(table, 'claudius')).toEqual(['office']);
  expect(agenda(defeat(table, charge('fabius', 'spoils')))).toBe('other');
});

test('1.09.42, 1.09.441, 1.09.44: a minor conviction after an appeal', () => {
  const table = court({
    senators: { fabius: { influence: 3, popularity: 1, priorConsul: true }, valerius: { knights: 1 } },
    concessions: { mining: 'fabius' },
  });
  appeal(move(table, charge('fabius')), 3, 4);
  declare(table, split([], ['cornelius', 'valerius']), 'yes', split(['furius', 'aurelius']));
  expect(table.told('counted')).toMatchObject([{ yes: 14, no: 13, passed: true }]);
  expect(table.senator('fabius')).toMatchObject({ influence: 0, popularity: -4, priorConsul: false });
  expect(table.board.concessions).toMatchObject([{ holder: null }]);
  expect(table.senator('furius')).toMatchObject({ influence: 5, priorConsul: true });
});

test('1.09.42: the accused’s Influence speaks for him however he votes, and a tie acquits', () => {
  const table = voteThrough(move(court(), charge('fabius')), split(['fabius', 'cornelius']), 'abstain', 'abstain');
  expect(table.told('counted')).toMatchObject([{ yes: 5, no: 5, passed: false }]);
  expect(figures(table, 'influence', 'fabius', 'furius')).toEqual([5, 3]);
});

test('1.09.441: a minor conviction takes 5 Influence, and leaves him his office', () => {
  const table = carry(court({ senators: { julius: { major: true, influence: 12 } } }), charge('julius'));
  expect(table.senator('julius')).toMatchObject({ influence: 7, popularity: -5, office: 'field-consul' });
  expect(table.senator('furius')).toMatchObject({ influence: 6, priorConsul: false });
});

test('1.09.442: a major conviction kills, and a Faction Leader has an heir', () => {
  const table = carry(
    court({ senators: { julius: { major: true, influence: 11, priorConsul: true } } }),
    charge('julius', 'major'),
  );
  expect(table.told('died')).toMatchObject([{ senator: 'julius', heir: 'julius#2' }]);
  expect(table.senator('furius')).toMatchObject({ influence: 9, priorConsul: true });
});

test.each([
  [1, 2, -16],
  [2, 2, -12],
  [2, 3, -8],
  [3, 3, -4],
  [3, 4, 0],
  [4, 4, 4],
  [4, 5, 8],
  [5, 5, 12],
  [5, 6, 16],
])('1.09.421: an appeal of %i and %i is worth %i votes to the accused', (one, other, votes) => {
  const table = declare(appeal(move(court(), charge('fabius')), one, other), 'abstain', 'abstain', 'abstain');
  expect(table.told('counted')).toMatchObject([{ yes: Math.max(0, -votes), no: 5 + Math.max(0, votes) }]);
});

test('1.09.421: the mob kills even on a minor charge', () => {
  const table = appeal(move(court({ senators: { fabius: { popularity: -3, influence: 9 } } }), charge('fabius')), 2, 3);
  expect(table.senator('fabius')).toBeUndefined();
  expect(table.senator('furius').influence).toBe(8);
  expect(table.asked).toEqual(asks(2, 'propose'));
});

test('1.09.421: the mob frees him, and its chits kill only the Censor and the prosecutor', () => {
  const table = appeal(move(court({ senators: { fabius: { popularity: 4 } } }), charge('fabius')), 5, 5, 2, 8, 9);
  expect(table.told('chits-drawn')).toMatchObject([{ chits: [2, 8, 9] }]);
  expect(table.told('died')).toMatchObject([{ senator: 'furius' }]);
  expect(table.told('counted')).toEqual([]);
});

test('1.09.421: a Censor whom the mob kills brings no second charge', () => {
  const table = appeal(move(court(), charge('fabius')), 6, 6, 7);
  expect(table.senator('fulvius')).toBeUndefined();
  expect(agenda(table)).toBe('other');
});

test('1.09.421: Evil Omens lower an appeal', () => {
  const table = appeal(move(court({ events: { 'evil-omens': 2 } }), charge('fabius')), 6, 6);
  expect(table.told('appealed')).toMatchObject([{ votes: 12, verdict: null }]);
});

test('21a: Glaucia can appeal with three dice', () => {
  const factions = [['cornelius', '21a'], ['julius'], ['fulvius', 'furius']];
  const table = call(move(prosecutions({ factions, senators: { '21a': { major: true } } }), charge('21a')));
  expect(choices(table, 0, 'appeal', 'dice')).toEqual([0, 2, 3]);
  expect(table.roll(4, 4, 4, misses(1)).answer('appeal', { dice: 3 }).told('appealed')).toMatchObject([
    { verdict: 'freed' },
  ]);
});

test('1.09.422, 1.09.43: he appeals once, can veto after seeing the roll, and is not tried again on that ground', () => {
  const table = appeal(move(court({ hands: { 0: ['tribune'] } }), charge('fabius')), 1, 2);
  expect(table.decision(0, 'appeal')).toBeUndefined();
  table.act(0, 'veto', { with: 'tribune' });
  expect(table.told('vetoed')).toHaveLength(1);
  expect(offered(table, 'accused', { business: 'prosecution' })).toEqual(['claudius']);
  expect(charges(table, 'claudius')).toEqual(['office']);
});

test.each([
  ['prosecutor', 'julius', 'furius', 'prosecutions'],
  ['accused', 'julius', 'fabius', 'prosecutions'],
  ['Censor', 'julius', 'fulvius', 'other'],
])('1.09.721: the murder of the %s cancels a trial, and rewards nobody', (_, assassin, target, next) => {
  const table = murder(call(move(court(), charge('fabius'))), assassin, target);
  expect(table.told('lapsed')).toHaveLength(1);
  expect(table.told('influence-changed')).toEqual([]);
  expect(agenda(table)).toBe(next);
});

test('1.09.721: a cancelled major trial has used the allowance', () => {
  expect(agenda(murder(move(court(), charge('fabius', 'major')), 'julius', 'furius'))).toBe('other');
});

test.each([
  [false, 3, 'prosecutions'],
  [true, 4, 'other'],
])(
  '1.09.144: a Censor whom all the others defeat, and who steps down (%s), has %i Influence',
  (stepDown, influence, next) => {
    const table = voteThrough(move(court(), charge('fabius')), 'no', 'no', 'yes').act(2, 'unanimous-defeat', {
      stepDown,
    });
    expect(table.senator('fulvius').influence).toBe(influence);
    expect(agenda(table)).toBe(next);
    expect(table.board.senate.gaveUpChair).toEqual(stepDown ? ['fulvius'] : []);
  },
);

test('1.09.144: a Censor who has given up the chair still prosecutes', () => {
  expect(court({ session: { gaveUpChair: ['fulvius'] } }).asked).toEqual(asks(2, 'propose'));
});

test('1.09.15: no Tribune speaks during the prosecutions, and a claim waits them out', () => {
  const table = court({ hands: { 1: ['tribune'] } });
  expect(table.decision(1, 'tribune')).toBeUndefined();
  voteThrough(move(table, charge('fabius')).act(1, 'tribune', CARD), 'no', 'abstain', 'abstain');
  expect(table.asked).toEqual(asks(2, 'propose'));
  table.answer('propose', { business: 'end-prosecutions' });
  expect(table.asked).toEqual(asks(1, 'propose'));
  expect(passAll(carry(table, levy())).asked).toEqual(asks(0, 'propose'));
});

test('1.09.45, 1.07.32: afterwards only those away keep their markers, and every concession’s bar is hidden', () => {
  const table = court({
    senators: { fabius: { corrupt: true }, claudius: { corrupt: true } },
    provinces: [{ id: 'sicilia', governor: 'claudius' }],
    concessions: { mining: 'claudius', armaments: 'fabius' },
    edit: showBars,
  }).answer('propose', { business: 'end-prosecutions' });
  expect(table.senator('fabius')).toMatchObject({ major: false, corrupt: false });
  expect(table.senator('claudius')).toMatchObject({ major: true, corrupt: true });
  expect(table.board.concessions).toMatchObject([{ corrupt: false }, { corrupt: false }]);
  expect(table.asked).toEqual(asks(0, 'propose'));
});

test('vatinian-law, 1.13.1: each province that a legate plundered is a ground, until the prosecutions end', () => {
  const plunder = ['sicilia', 'africa'].map((province) => ({ senator: 'manlius', province }));
  const table = court({ board: { plunder } });
  expect(charges(table, 'manlius')).toEqual(['sicilia', 'africa']);
  expect(table.answer('propose', { business: 'end-prosecutions' }).board.plunder).toEqual([]);
});
