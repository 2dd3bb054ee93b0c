import { useState } from 'react';
import type { View } from '../../../../games/republic/pages/rules.ts';
import { faction, inAList, say } from '../../../../games/republic/pages/text.ts';
import { PostButton } from '../../../table/PostButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { RepublicTable } from '../../shared/context.ts';
import { Words } from '../../shared/words/Words.tsx';

/** For the host, while he waits for other people. It goes by what everybody can see, and so betrays no window's holder. */
export function MoveOn({ table, view: { awaited } }: { table: RepublicTable; view: View }) {
  const { wait, players, seat, pausedAt, decisions } = table.state;
  // The question is about one wait, and is dropped if that ends by itself.
  const [askedAbout, setAskedAbout] = useState<number | null>(null);
  const people = players.flatMap((player, one) => (player && !player.bot && one !== seat ? one : []));
  const named = awaited.filter((one) => people.includes(one));
  const heldUp = (awaited.length > 0 ? named : people).length > 0 && !decisions.some(({ required }) => required);
  if (!table.isHost || !wait || pausedAt !== null || !heldUp) return null;

  const close = () => setAskedAbout(null);
  const whom =
    named.length > 0
      ? inAList([...named.map(faction), 'anybody else who is being asked'])
      : 'whoever the game is waiting for';
  return (
    <>
      <Button look="quiet" onClick={() => setAskedAbout(wait.id)}>
        Move the game on…
      </Button>
      {askedAbout === wait.id && (
        <Dialog title="Move the game on?" onClose={close}>
          <p>
            <Words
              phrase={say`A stand-in will answer once for ${whom}, as if time had run out. It cannot be taken back.`}
            />
          </p>
          <div className="answers">
            <Button onClick={close}>Keep waiting</Button>
            <PostButton table={table} route="move-on" body={{ wait: wait.id }} look="primary" onDone={close}>
              Move on without them
            </PostButton>
          </div>
        </Dialog>
      )}
    </>
  );
}
