import type { Amending, Past } from '../../kernel/amending.ts';
import type { Action } from '../../kernel/decision.ts';
import { secureDice } from '../../kernel/dice.ts';
import type { GameEvent } from '../../kernel/game.ts';
import type { CheckpointAddress } from '../../protocol/requests.ts';
import { withoutGamesFrom } from '../../protocol/tally.ts';
import type { Draft } from '../model/draft.ts';
import { tellBots } from '../model/minds.ts';
import { occupantAt } from '../model/occupants.ts';
import { Refusal } from '../model/refusal.ts';
import type { EntryRow, Happening } from '../model/snapshot.ts';
import type { ReadRows } from '../model/stored.ts';
import { setTalk } from '../model/talk.ts';

const PAGE = 100;

/** All that is needed to play on from a checkpoint. */
export interface WayBack {
  to: CheckpointAddress;
  scene: unknown;
  backstage: unknown;
  /** The bots' minds as the action began, and its events up to the checkpoint. */
  minds: Happening['minds'];
  unheard: readonly GameEvent[];
}

type HappeningWithAction = Happening & { action?: Action };

async function* rowsAfter(read: ReadRows, after: number, until: number): AsyncGenerator<EntryRow> {
  for (let from = after; from < until; from += PAGE) yield* await read(from, Math.min(PAGE, until - from));
}

/** Only the last action can be undone, so the next thing to happen tells. */
async function wasUndone(read: ReadRows, version: number, latest: number): Promise<boolean> {
  for await (const { entry } of rowsAfter(read, version, latest)) {
    if (entry.type === 'undone' || 'events' in entry) return entry.type === 'undone' && entry.undid === version;
  }
  return false;
}

/** Nobody could go back in a format that kept no backstage, so its log has one line. */
async function happeningsBefore(read: ReadRows, startedAt: number, version: number): Promise<HappeningWithAction[]> {
  const happenings: HappeningWithAction[] = [];
  for await (const { entry } of rowsAfter(read, Math.max(0, startedAt - 1), version - 1)) {
    if (entry.type === 'undone') happenings.pop();
    else if ('events' in entry) happenings.push(entry);
  }
  return happenings;
}

function pastOf(happenings: readonly HappeningWithAction[]): Past {
  const events: GameEvent[] = [];
  const actions: Past['actions'][number][] = [];
  for (const { action, events: told } of happenings) {
    if (action) actions.push({ action, after: events.length });
    events.push(...told);
  }
  return { events, actions, scenes: happenings.flatMap(({ checkpoints }) => checkpoints) };
}

export async function wayBack(
  draft: Draft,
  amending: Amending,
  to: CheckpointAddress,
  read: ReadRows,
): Promise<WayBack> {
  const { version: latest, startedAt } = draft.committed;
  const { version, index } = to;
  const isOfThisGame = version >= Math.max(1, startedAt ?? 0) && version <= latest;
  const entry = isOfThisGame ? (await read(version - 1, 1))[0]?.entry : undefined;
  const marker = entry && 'events' in entry && entry.events.filter(amending.isCheckpoint)[index];
  if (!marker) throw new Refusal('unknown', `Version ${version} has no checkpoint ${index}.`);
  if (await wasUndone(read, version, latest)) throw new Refusal('not-now', 'The action that led there was taken back.');

  const { events, checkpoints, minds } = entry;
  const unheard = events.slice(0, events.indexOf(marker));
  const way = { to, scene: checkpoints[index], backstage: entry.backstage?.[index], minds, unheard };
  if (way.backstage !== undefined) return way;
  const past = pastOf([
    ...(await happeningsBefore(read, startedAt ?? 0, version)),
    { ...entry, events: [...unheard, marker], checkpoints: checkpoints.slice(0, index + 1) },
  ]);
  return { ...way, backstage: amending.recover(past, draft.match.save().state, secureDice()) };
}

/** The log only grows: the line that is left stays in it. A game that had ended is in play again. */
export function goBack(
  draft: Draft,
  amending: Amending,
  seat: number,
  { to, scene, backstage, minds, unheard }: WayBack,
): void {
  const { snapshot } = draft;
  if (draft.match.outcome) {
    snapshot.results.pop();
    snapshot.tally = withoutGamesFrom(snapshot.tally, snapshot.results.length);
  }
  snapshot.memories = minds?.memories?.map((memory, one) => (snapshot.occupants[one]?.bot ? memory : null));
  snapshot.talk = undefined;
  if (minds?.approached) setTalk(snapshot, { approached: minds.approached });
  Object.assign(snapshot, { wait: null, hurried: false });

  const events = draft.amend((present, play) => amending.reopen(scene, backstage, present, play));
  tellBots(draft, unheard);
  draft.logAmendment({ type: 'went-back', seat, name: occupantAt(snapshot, seat).name, to }, events);
  // An answer that is on its way was meant for the line that is left.
  for (const occupant of snapshot.occupants) if (occupant) occupant.undoShown = snapshot.version;
}
