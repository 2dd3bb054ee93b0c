import './Dialog.css';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './Button.tsx';

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} className="dialog panel" aria-labelledby={heading} closedby="any" onClose={onClose}>
      <div className="stack">
        <div className="setting">
          <h2 id={heading}>{title}</h2>
          <Button look="quiet" onClick={() => dialog.current?.close()}>
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
