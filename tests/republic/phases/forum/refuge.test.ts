import { describe, expect, test } from 'vitest';
import { conquer, landStrengths } from '../../common/wars/support.ts';
import { closeSenate, draw, drawAll, leaderPlaces, statuses } from './support.ts';

describe('finding refuge', () => {
  test.each([1, 2])('refuge: a beaten leader is set aside with its level of %i, and the event is spent', (level) => {
    const { board } = conquer('syrian', { leaders: ['antiochus-iii'], events: { refuge: level } });
    expect(board).toMatchObject({ leaders: [{ place: 'refuge', refuge: level }], events: { refuge: 0 } });
  });

  test('refuge: one of two leaders is picked by lot', () => {
    const table = conquer('punic-3', { leaders: ['hamilcar', 'hannibal'], events: { refuge: 1 }, after: [2] });
    expect(leaderPlaces(table)).toEqual({ hamilcar: 'curia', hannibal: 'refuge' });
  });

  test('refuge: it keeps waiting while the leader has another war to aid', () => {
    const table = conquer('punic-1', { wars: ['punic-2'], leaders: ['hamilcar'], events: { refuge: 1 } });
    expect([leaderPlaces(table), table.board.events.refuge]).toEqual([{ hamilcar: 'war' }, 1]);
  });

  test('refuge: it catches a leader whose war makes a new alliance', () => {
    const table = closeSenate({
      wars: ['syrian'],
      leaders: ['antiochus-iii'],
      events: { refuge: 1, 'new-alliance': 1 },
    });
    expect(leaderPlaces(table)).toEqual({ 'antiochus-iii': 'refuge' });
  });
});

describe('hosts', () => {
  const waiting = (refuge, id = 'hannibal') => [{ id, place: 'refuge', refuge }];
  const inactive = (id) => ({ id, status: 'inactive' });

  test('refuge: he joins the next war that is drawn, and no other', () => {
    const table = drawAll(['junius', 'syrian', 'social'], { wars: ['gallic-1'], leaders: waiting(1) });
    expect(landStrengths(table)).toEqual({ 'gallic-1': 10, syrian: 13, social: 10 });
  });

  test.each(['macedonian-2', 'invasion-of-britannia', 'invasion-of-germania'])('refuge: he wakes %s', (war) => {
    expect(statuses(draw(war, { leaders: waiting(1) }))).toEqual({ [war]: 'active' });
  });

  test('refuge: he does not hurry a host that is imminent or dormant', () => {
    const imminent = draw('gallic-2', { wars: ['gallic-1'], leaders: waiting(1) });
    expect(statuses(imminent)['gallic-2']).toBe('imminent');
    expect(landStrengths(imminent)).toEqual({ 'gallic-1': 10, 'gallic-2': 12 });
    expect(statuses(draw('numantine', { leaders: waiting(1) }))).toEqual({ numantine: 'dormant' });
  });

  test('refuge: he still wakes and aids his own wars, and counts once in one that is also his host', () => {
    const own = draw('syrian', { wars: [inactive('punic-1')], leaders: waiting(1) });
    expect(landStrengths(own)).toEqual({ 'punic-1': 17, syrian: 13 });
    expect(landStrengths(draw('punic-1', { leaders: waiting(1) }))).toEqual({ 'punic-1': 17 });
  });

  test('refuge: a war of his own that is drawn while he is with a host is active', () => {
    expect(landStrengths(drawAll(['syrian', 'punic-1'], { leaders: waiting(1) }))).toEqual({
      syrian: 13,
      'punic-1': 17,
    });
  });

  test('refuge: on the dark side every war then in the Forum hosts him, after multipliers', () => {
    const wars = ['gallic-1', 'gallic-2', inactive('illyrian-1')];
    const table = drawAll(['syrian', 'jugurthine'], { wars, leaders: waiting(2) });
    expect(landStrengths(table)).toEqual({
      'gallic-1': 27,
      'gallic-2': 31,
      'illyrian-1': 12,
      syrian: 13,
      jugurthine: 8,
    });
  });

  test('refuge: his numbers strike at a host', () => {
    const leaders = [{ id: 'hannibal', hosts: ['syrian'] }];
    const table = conquer('syrian', { leaders, roll: 9, legions: 1, fleets: 2, after: [31, 32] });
    expect(table.told('battle')).toMatchObject([{ result: 'disaster' }]);
  });

  test.each([
    ['stays while another host is left', ['syrian', 'gallic-1'], [], { hannibal: 'war' }],
    ['goes to the Curia after his last host', ['syrian'], [], { hannibal: 'curia' }],
    ['is discarded if his own wars are all over', ['syrian'], ['punic-1', 'punic-2', 'punic-3'], {}],
  ])('refuge: he %s', (_, hosts, discards, places) => {
    const table = conquer('syrian', { wars: ['gallic-1'], leaders: [{ id: 'hannibal', hosts }], board: { discards } });
    expect(leaderPlaces(table)).toEqual(places);
  });
});
