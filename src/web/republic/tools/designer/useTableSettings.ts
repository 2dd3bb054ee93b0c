import { useState } from 'react';
import type { z } from 'zod';
import { readStored, store } from '../../../storage.ts';
import { settingsSchema } from '../../shared/statesman/schemas.ts';

const KEY = 'designer.table';

export type TableSettings = z.infer<typeof settingsSchema>;

export function useTableSettings(): [TableSettings, (settings: TableSettings) => void] {
  const [settings, setSettings] = useState(() => settingsSchema.catch({ seats: 5 }).parse(readStored(KEY)));
  return [
    settings,
    (next) => {
      store(KEY, next);
      setSettings(next);
    },
  ];
}
