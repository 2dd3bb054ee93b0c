import { ABILITY_EFFECTS } from '../abilities/effects.ts';
import { type Play, type Scene, schedule, tell } from '../flow/play.ts';
import type { Modifier } from '../modifiers.ts';
import type { Board } from '../state/board.ts';
import type { Senator } from '../state/senator.ts';
import type { Step } from '../state/state.ts';
import type {
  Amounts,
  Asking,
  Change,
  Effect,
  Happenings,
  Liberties,
  Moments,
  Privileges,
  StandingRule,
  Tasks,
} from './queries.ts';
import { STANDING_RULES } from './standing-rules.ts';

type Kind = keyof Effect<never> | 'replaces';
type Hook<Answer> = (asking: Asking<Senator | null>, about: unknown) => Answer | false;
type About<Subject> = Subject extends undefined ? [] : [about: Subject];

const hookIn = <Answer>(effect: Effect<never> & Pick<StandingRule, 'replaces'>, kind: Kind, query: string) =>
  (effect[kind] as Record<string, Hook<Answer> | undefined> | undefined)?.[query];

/** The standing rules that have anything to say to each query. */
const LISTENERS = new Map<string, StandingRule[]>();
for (const rule of STANDING_RULES) {
  const { modifies, forbids, permits, triggers, replaces, reacts } = rule;
  for (const query of Object.keys({ ...modifies, ...forbids, ...permits, ...triggers, ...replaces, ...reacts })) {
    LISTENERS.set(query, [...(LISTENERS.get(query) ?? []), rule]);
  }
}

const NO_RULES: readonly StandingRule[] = [];

interface Reply<Answer> {
  readonly source: string;
  readonly answer: Answer;
}

/** What the standing rules in force, and then the senator's abilities, say to a query. */
function replies<Answer>(
  board: Board,
  kind: Kind,
  query: string,
  senator: Senator | null,
  base: number,
  about: unknown,
): Reply<Answer>[] {
  const found: Reply<Answer>[] = [];
  for (const rule of LISTENERS.get(query) ?? NO_RULES) {
    const amount = rule.level(board);
    const answer =
      amount > 0 && hookIn<Answer>(rule, kind, query)?.({ board, senator, amount, target: null, base }, about);
    if (answer) found.push({ source: rule.id, answer });
  }
  if (!senator) return found;
  for (const { id, amount, target } of senator.abilities) {
    const answer = hookIn<Answer>(ABILITY_EFFECTS[id], kind, query)?.({ board, senator, amount, target, base }, about);
    if (answer) found.push({ source: id, answer });
  }
  return found;
}

export interface Reckoning {
  readonly value: number;
  /** How much each source changed it. */
  readonly modifiers: Modifier[];
}

/** An amount after every change to it: first any replacement, then additions, then multiples, which round up. */
export function reckon<Query extends keyof Amounts>(
  board: Board,
  query: Query,
  senator: Senator | null,
  base: number,
  ...[about]: About<Amounts[Query]>
): Reckoning {
  const changes = replies<Change>(board, 'modifies', query, senator, base, about);
  const modifiers: Modifier[] = [];
  let value = base;
  if (changes.length === 0) return { value, modifiers };
  const become = (source: string, changed: number) => {
    if (changed !== value) modifiers.push({ source, amount: changed - value });
    value = changed;
  };
  for (const { source, answer } of changes) if (answer.set !== undefined) become(source, answer.set);
  for (const { source, answer } of changes) if (answer.add !== undefined) become(source, value + answer.add);
  for (const { source, answer } of changes) {
    if (answer.times !== undefined) become(source, Math.ceil(value * answer.times));
  }
  return { value, modifiers };
}

/** `reckon` for an amount that is being put to use, so that an ability's part in it is told. */
export function applied<Query extends keyof Amounts>(
  scene: Scene,
  query: Query,
  senator: Senator | null,
  base: number,
  ...about: About<Amounts[Query]>
): Reckoning {
  const reckoning = reckon(scene.board, query, senator, base, ...about);
  credit(scene, senator, reckoning.modifiers);
  return reckoning;
}

/** Tells which of these sources were the senator's own abilities. */
export function credit(scene: Scene, senator: Senator | null, sources: readonly { source: string }[]): void {
  for (const { source } of sources) {
    if (senator?.abilities.some(({ id }) => id === source)) {
      tell(scene, { type: 'ability-applied', senator: senator.id, ability: source });
    }
  }
}

/** Whatever forbids it. Empty if it is allowed. */
export function bans<Query extends keyof Liberties>(
  board: Board,
  query: Query,
  senator: Senator | null,
  ...[about]: About<Liberties[Query]>
): readonly { source: string }[] {
  return replies(board, 'forbids', query, senator, 0, about);
}

export function may<Query extends keyof Liberties>(
  board: Board,
  query: Query,
  senator: Senator | null,
  ...about: About<Liberties[Query]>
): boolean {
  return bans(board, query, senator, ...about).length === 0;
}

/** `may` for something that would now be done, so that an ability that stops it is told. */
export function allowed<Query extends keyof Liberties>(
  scene: Scene,
  query: Query,
  senator: Senator | null,
  ...about: About<Liberties[Query]>
): boolean {
  const found = bans(scene.board, query, senator, ...about);
  credit(scene, senator, found);
  return found.length === 0;
}

/** A ban outweighs any permission. */
export function permitted(board: Board, query: keyof Privileges, senator: Senator | null = null): boolean {
  const said = (kind: Kind) => replies(board, kind, query, senator, 0, undefined).length > 0;
  return said('permits') && !said('forbids');
}

/** Schedules what a moment sets off: laws and events first, then the abilities of `senators`, in their order. */
export function trigger<Moment extends keyof Moments>(
  play: Play,
  moment: Moment,
  senators: readonly Senator[],
  ...[about]: About<Moments[Moment]>
): void {
  const standing = replies<Step>(play.board, 'triggers', moment, null, 0, about);
  for (const { answer } of standing) schedule(play, answer);
  for (const senator of senators) {
    const personal = replies<Step>(play.board, 'triggers', moment, senator, 0, about).slice(standing.length);
    for (const { answer } of personal) schedule(play, answer);
  }
}

/** Schedules the step that takes over a task, and says whether there is one. */
export function takenOver<Task extends keyof Tasks>(play: Play, task: Task, ...[about]: About<Tasks[Task]>): boolean {
  const [first] = replies<Step>(play.board, 'replaces', task, null, 0, about);
  if (first) schedule(play, first.answer);
  return first !== undefined;
}

export function react<What extends keyof Happenings>(
  scene: Scene,
  what: What,
  ...[about]: About<Happenings[What]>
): void {
  for (const rule of LISTENERS.get(what) ?? NO_RULES) {
    if (rule.level(scene.board) > 0) rule.reacts?.[what]?.(scene, about as Happenings[What]);
  }
}
