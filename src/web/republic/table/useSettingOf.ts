import { useMemo } from 'react';
import { factionName } from '../neutrals/naming.ts';
import type { RepublicTable, Setting } from './context.ts';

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
