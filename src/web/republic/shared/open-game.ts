import type { Options } from '../../../games/republic/pages/model.ts';
import { api, tablePath } from '../../api.ts';
import { openTable } from '../../table/held-seats.ts';
import { type Timekeeping, timerRequestFor } from '../../time/TimeChoice.tsx';

export interface NewGame {
  seats: number;
  options: Partial<Options>;
  time?: Timekeeping;
  /** Bots take the other seats at once. */
  alone: boolean;
  bot?: string;
}

/** Opens a table, and gives the path of its page. */
export async function openGame(name: string, { seats, options, time, alone, bot }: NewGame): Promise<string> {
  const { table, token } = await openTable('republic', seats, name, { options, ...(time && timerRequestFor(time)) });
  if (alone) await api.post(tablePath(table, '/start'), { bot }, token);
  return `/t/${table}`;
}
