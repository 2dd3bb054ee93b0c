import { useState } from 'react';
import { Notice } from '../../../../ui/Notice.tsx';
import { TextField } from '../../../../ui/TextField.tsx';
import type { Draft } from '../../../shared/statesman/draft.ts';
import { ImportButton } from '../../../shared/statesman/ImportButton.tsx';
import { DAMAGED_LINK, readLink } from '../../../shared/statesman/link.ts';
import { ShelfList } from '../../../shared/statesman/ShelfList.tsx';
import { useShelf } from '../../../shared/statesman/shelf.ts';

const NOT_A_LINK = 'That is not a statesman’s link. Copy the one under “Share link” in the designer.';

/** The three ways for a finished design to come to a table: from the shelf, by a link and in a file. */
export function BringDesign({ title, onBring }: { title: string; onBring(draft: Draft): void }) {
  const shelf = useShelf();
  const [link, setLink] = useState('');
  const [fault, setFault] = useState<string | null>(null);

  function bring(draft: Draft) {
    setLink('');
    setFault(null);
    onBring(draft);
  }

  function paste(text: string) {
    const read = readLink(text);
    if (typeof read === 'object') return bring(read);
    setLink(text);
    setFault(read === 'damaged' ? DAMAGED_LINK : text.trim() ? NOT_A_LINK : null);
  }

  return (
    <details className="bring" open={shelf.length > 0}>
      <summary>{title}</summary>
      <div className="stack tight">
        {shelf.length > 0 && <ShelfList shelf={shelf} onOpen={({ draft }) => bring(draft)} />}
        <div className="designer-fields">
          <TextField label="Paste his link" inputMode="url" spellCheck={false} value={link} onChange={paste} />
          <ImportButton onImport={bring} onFail={setFault} />
        </div>
        {fault && <Notice tone="error">{fault}</Notice>}
      </div>
    </details>
  );
}
