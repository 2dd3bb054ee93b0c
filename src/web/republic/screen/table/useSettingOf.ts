import { useMemo } from 'react';
import type { RepublicTable, Setting } from '../../shared/context.ts';
import { factionName } from './naming.ts';

export function useSettingOf({ state: { view, seat, players } }: RepublicTable): Setting | null {
  const board = view?.board;
  return useMemo(
    () =>
      board
        ? {
            board,
            seat,
            nameOf: (one: number) => factionName(board, players, one),
            botIn: (one: number) => players[one]?.bot ?? null,
          }
        : null,
    [board, seat, players],
  );
}
