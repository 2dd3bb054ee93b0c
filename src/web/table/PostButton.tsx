import type { ComponentProps } from 'react';
import { api, tablePath } from '../api.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';
import type { LiveTable, TableRoute } from './useLiveTable.ts';

interface PostButtonProps extends ComponentProps<typeof Button> {
  table: LiveTable;
  route: TableRoute;
  body: object;
  /** Of another seat on this device. */
  token?: string;
  onDone?(): void;
}

/** Asks one thing of the table, and says why if that is refused. */
export function PostButton({ table, route, body, token, onDone, ...rest }: PostButtonProps) {
  const { run, busy, failure } = useRequest();
  const post = () =>
    token ? api.post(tablePath(table.state.table, `/${route}`), body, token) : table.post(route, body);
  return (
    <>
      <Button disabled={busy} onClick={() => run(() => post().then(onDone))} {...rest} />
      {failure}
    </>
  );
}
