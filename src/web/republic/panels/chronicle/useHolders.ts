import { useMemo } from 'react';
import { type RepublicTable, type Setting, useSetting } from '../../shared/context.ts';
import { Holders } from './holders.ts';

export function useHolders({ log, state: { startedAt } }: RepublicTable): Holders {
  return useMemo(() => new Holders(log, startedAt ?? 0), [log, startedAt]);
}

/** The setting with its people as they sat at that version. One who came later was only a spectator. */
export function useSettingAt(table: RepublicTable, version: number): Setting {
  const setting = useSetting();
  const holders = useHolders(table);
  const { seat, nameOf, botIn } = setting;
  return {
    ...setting,
    seat: seat !== null && holders.cameAfter(seat, version) ? null : seat,
    nameOf: (one) => holders.nameAt(one, version) ?? nameOf(one),
    // The log does not say which bot it was.
    botIn: (one) => (holders.changedAfter(one, version) ? null : botIn(one)),
  };
}
