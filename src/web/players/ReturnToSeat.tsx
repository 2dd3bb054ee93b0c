import { type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { openPastedLink } from '../table/pasted-link.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/TextField.tsx';
import { useRequest } from '../useRequest.tsx';

/** The way back for a player whose browser does not know him. */
export function ReturnToSeat({ look }: { look?: 'quiet' }) {
  const [open, setOpen] = useState(false);
  const [link, setLink] = useState('');
  const [, navigate] = useLocation();
  const { run, busy, failure } = useRequest();

  function follow(event: SyntheticEvent) {
    event.preventDefault();
    // React would hand it on, out of the dialog, to a form that holds the button.
    event.stopPropagation();
    run(() => openPastedLink(link, navigate).then(() => setOpen(false)));
  }

  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        I have a seat
      </Button>
      {open && (
        <Dialog title="Back to your seat" onClose={() => setOpen(false)}>
          <form className="stack tight" onSubmit={follow}>
            <TextField
              label="Paste your personal link"
              inputMode="url"
              enterKeyHint="go"
              spellCheck={false}
              value={link}
              onChange={setLink}
            />
            {failure}
            <Button look="primary" type="submit" disabled={busy || link.trim() === ''}>
              Open my seat
            </Button>
          </form>
          <p className="field-hint">
            Look where you saved it. Or, in a browser that still has your seat, choose Table, then “Show my personal
            link”. If it is lost, the host can invite you back to your seat, under Players.
          </p>
        </Dialog>
      )}
    </>
  );
}
