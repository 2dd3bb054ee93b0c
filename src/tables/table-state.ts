import type { Match } from '../kernel/match.ts';
import type { Player, TableState } from '../protocol/answers.ts';
import { alertsSummary } from './alerts/channels.ts';
import type { Occupant, Snapshot } from './snapshot.ts';

function playerIn({ name, bot, tokenHash, invitationHash, id }: Occupant): Player {
  return { name, bot, away: bot !== null && tokenHash !== null, invited: invitationHash !== null, since: id };
}

export function playersAt({ occupants }: Snapshot): TableState['players'] {
  return occupants.map((occupant) => occupant && playerIn(occupant));
}

/** Built field by field, so that nothing stored reaches a seat by accident. */
export function tableState(
  snapshot: Snapshot,
  match: Match | null,
  seat: number | null,
  players = playersAt(snapshot),
): TableState {
  const { wait, undoable } = snapshot;
  const own = seat === null ? null : snapshot.occupants[seat];
  return {
    table: snapshot.id,
    code: snapshot.code,
    game: snapshot.game,
    options: snapshot.options,
    version: snapshot.version,
    seat,
    host: snapshot.host,
    players,
    clock: snapshot.clock,
    timer: snapshot.timer,
    pausedAt: snapshot.pausedAt,
    ouster: snapshot.ouster,
    pace: snapshot.pace,
    startedAt: snapshot.startedAt,
    view: match?.view(seat) ?? null,
    decisions: match && seat !== null ? match.decisions(seat) : [],
    outcome: match?.outcome ?? null,
    wait: wait && { id: wait.id, deadline: wait.deadline },
    playedFor: snapshot.playedFor.filter((played) => played === seat),
    undo: undoable?.seat === seat ? undoable.version : null,
    results: snapshot.results,
    alerts: own ? alertsSummary(own) : null,
  };
}
