import { useEffect, useRef, useState } from 'react';
import type { GameTypes } from '../../kernel/game.ts';
import type { TableState } from '../../protocol/answers.ts';
import { api, type Refused, tablePath } from '../api.ts';
import { Connection } from './connection.ts';

export interface LiveTable<T extends GameTypes = GameTypes> {
  state: TableState<T>;
  token: string | null;
  isHost: boolean;
  /** The server's time less this device's. */
  clockSkew: number;
  nameOf(seat: number): string;
  /** Resolves once the action is on the server's disk, however many reconnections that takes. */
  act(decision: string, action: T['action']): Promise<void>;
  post(route: 'start' | 'again' | 'timer' | 'move-on', body: object): Promise<unknown>;
}

export interface Following<T extends GameTypes> {
  /** Null until the first state comes. */
  table: LiveTable<T> | null;
  lost: boolean;
  shutOut: Refused | null;
}

/** Follows a table as one seat, or as a spectator. Give the component a new key when the token changes. */
export function useLiveTable<T extends GameTypes = GameTypes>(id: string, token: string | null): Following<T> {
  const connection = useRef<Connection>(null);
  const [latest, setLatest] = useState<{ state: TableState; clockSkew: number } | null>(null);
  const [lost, setLost] = useState(false);
  const [shutOut, setShutOut] = useState<Refused | null>(null);

  useEffect(() => {
    const opened = new Connection(id, token, {
      state(state, clockSkew) {
        setLatest({ state, clockSkew });
        setLost(false);
      },
      lost: () => setLost(true),
      shutOut: setShutOut,
    });
    connection.current = opened;
    return () => opened.close();
  }, [id, token]);

  const table: LiveTable<T> | null = latest && {
    // The page for a game is chosen by the state's own `game`.
    state: latest.state as TableState<T>,
    token,
    isHost: latest.state.seat === latest.state.host,
    clockSkew: latest.clockSkew,
    nameOf: (seat) => latest.state.players[seat]?.name ?? 'Nobody',
    act: async (decision, action) => connection.current?.act(decision, action),
    post: (route, body) => api.post(tablePath(id, `/${route}`), body, token),
  };
  return { table, lost, shutOut };
}
