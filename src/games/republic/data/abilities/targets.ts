import { frozen } from '../../../../kernel/json.ts';
import { sum } from '../../../../kernel/lists.ts';
import type { Era } from '../cards/card.ts';
import { CONCESSIONS } from '../cards/concessions.ts';
import type { WarId } from '../cards/ids.ts';
import { LEADERS } from '../cards/leaders.ts';
import { STATESMEN } from '../cards/statesmen.ts';
import { SERIES, WARS } from '../cards/wars.ts';
import type { TargetKind } from './ability.ts';

/** A card or series that an ability can name. */
export interface Target {
  readonly id: string;
  readonly name: string;
  /** The decks that it comes from. Only a series has more than one. */
  readonly eras: readonly Era[];
  /** The wars that it stands for: itself, or those of its series. */
  readonly wars: readonly WarId[];
}

export const TARGETS: Readonly<Record<TargetKind, readonly Target[]>> = frozen({
  war: Object.values(WARS).map((war) => ({ ...single(war), wars: [war.id] })),
  series: Object.values(SERIES).map(({ id, name, wars }) => ({
    id,
    name,
    eras: [...new Set(wars.map((war) => WARS[war].era))],
    wars,
  })),
  leader: Object.values(LEADERS).map(single),
  concession: Object.values(CONCESSIONS).map(single),
  statesman: Object.values(STATESMEN).map(single),
});

export function findTarget(kind: TargetKind | undefined, id: string | undefined): Target | undefined {
  return kind && TARGETS[kind].find((target) => target.id === id);
}

/** Strength for pricing: the printed land and fleet strengths of all its wars. Fleet support is not strength. */
export function strengthOf(target: Target): number {
  return sum(target.wars.map((war) => WARS[war].landStrength + WARS[war].fleetStrength));
}

function single({ id, name, era }: { id: string; name: string; era: Era }): Target {
  return { id, name, eras: [era], wars: [] };
}
