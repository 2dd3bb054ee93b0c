import type { Options } from '../../../games/republic/state/options.ts';
import { api, tablePath } from '../../api.ts';
import { openTable } from '../../table/held-seats.ts';

export interface Plan {
  seats: number;
  options: Partial<Options>;
  /** Bots take the other seats at once. */
  alone: boolean;
}

/** Opens a table, and gives the path of its page. */
export async function openGame(name: string, { seats, options, alone }: Plan): Promise<string> {
  const { table, token } = await openTable('republic', seats, name, options);
  if (alone) await api.post(tablePath(table, '/start'), {}, token);
  return `/t/${table}`;
}
