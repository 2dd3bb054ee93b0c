import type { ComponentProps } from 'react';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';
import type { LiveTable, TableRoute } from './useLiveTable.ts';

interface PostButtonProps extends ComponentProps<typeof Button> {
  table: LiveTable;
  route: TableRoute;
  body: object;
  onDone?(): void;
}

/** Asks one thing of the table, and says why if that is refused. */
export function PostButton({ table, route, body, onDone, ...rest }: PostButtonProps) {
  const { run, busy, failure } = useRequest();
  return (
    <>
      <Button disabled={busy} onClick={() => run(() => table.post(route, body).then(onDone))} {...rest} />
      {failure}
    </>
  );
}
