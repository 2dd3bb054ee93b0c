import { remove } from '../../../../kernel/lists.ts';
import { pay } from '../../common/money.ts';
import { allExist, createProvince } from '../../common/provinces.ts';
import { OTHER_CARDS } from '../../data/cards/other.ts';
import type { Play } from '../../engine/play.ts';
import type { Board } from '../../model/board.ts';
import type { BequestId } from '../../model/parts.ts';
import type { Scene } from '../../model/scene.ts';
import { findSenator } from '../../model/senators.ts';

export function placeBequest({ board }: Scene, id: BequestId): void {
  if (allExist(board, OTHER_CARDS[id].creates)) board.discards.push(id);
  else board.bequests.push({ id, stage: 'waiting', consul: null });
}

const needsFetching = (id: BequestId) => (OTHER_CARDS[id].legions ?? 0) > 0;

/** Those that a Field Consul could be sent for. */
export function bequestsToFetch(board: Board): BequestId[] {
  return board.bequests
    .filter(
      ({ id, stage }) =>
        stage === 'waiting' && needsFetching(id) && !board.commands.some(({ target }) => target === id),
    )
    .map(({ id }) => id);
}

function createProvinceOf(scene: Scene, id: BequestId): void {
  for (const province of OTHER_CARDS[id].creates ?? []) createProvince(scene, province, id);
}

/** One that needs no fetching gives its province as the Senate opens. */
export function acceptBequests(scene: Scene): void {
  for (const bequest of scene.board.bequests.filter(({ id }) => !needsFetching(id))) {
    bequest.stage = 'paid';
    createProvinceOf(scene, bequest.id);
  }
}

/** A consul who is still out as the victors come home has the money with him. */
export function fetchBequests(board: Board): void {
  for (const bequest of board.bequests) {
    const command = board.commands.find(({ target }) => target === bequest.id);
    if (command) Object.assign(bequest, { stage: 'fetched', consul: command.commander });
  }
}

/** A consul who has since rebelled keeps the money. */
export function payBequests(play: Play, to: 'rebels' | 'state'): void {
  for (const bequest of play.board.bequests.filter(({ stage }) => stage === 'fetched')) {
    const consul = findSenator(play.board, bequest.consul);
    if (to === 'rebels' && !consul?.rebel) continue;
    pay(play, 'bank', consul?.rebel ? consul : 'state', OTHER_CARDS[bequest.id].talents ?? 0, bequest.id);
    bequest.stage = 'paid';
  }
}

/** As a Forum Phase opens. */
export function clearBequests(scene: Scene): void {
  const { board } = scene;
  for (const bequest of board.bequests.filter(({ stage }) => stage === 'paid')) {
    remove(board.bequests, bequest);
    board.discards.push(bequest.id);
    createProvinceOf(scene, bequest.id);
  }
}
