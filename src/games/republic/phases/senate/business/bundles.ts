import { choice } from '../../../../../kernel/decision.ts';
import { frozen } from '../../../../../kernel/json.ts';
import { allegianceOf } from '../../../common/forces.ts';
import type { Board } from '../../../model/board.ts';
import type { BusinessKind } from '../../../model/business.ts';
import type { Force } from '../../../model/parts.ts';
import { sessionOf } from '../sitting.ts';

export const MORE = frozen(choice('more', [false, true]));
export const ALONE = frozen(choice('more', [false]));

/** Reordering makes no new motion. */
export function bundleKey(kind: BusinessKind, items: readonly string[]): string {
  return `${kind}:${items.toSorted().join('+')}`;
}

/** Veterans of one allegiance are all alike. */
export function forceKey(board: Board, { legions, veterans, fleets }: Force): string {
  const patrons = veterans.map((legion) => allegianceOf(board, legion) ?? 'nobody').sort();
  return [legions, fleets, ...patrons].join('/');
}

/** Where every slate for a compulsory post has been rejected, the Senate starts again with that post. */
export function forgetRejections(board: Board, isForThePost: (key: string) => boolean): void {
  const session = sessionOf(board);
  session.rejected = session.rejected.filter((key) => !isForThePost(key));
}
