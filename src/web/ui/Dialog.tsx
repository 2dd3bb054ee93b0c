import './Dialog.css';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './Button.tsx';

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => dialog.current?.showModal(), []);

  // In the body, so that it takes no styles from whatever opened it.
  return createPortal(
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
    </dialog>,
    document.body,
  );
}
