import '../table/table.css';
import { lazy, type ReactNode, useMemo } from 'react';
import { Reading as CaesarReading } from '../caesar/Reading.tsx';
import { Banner } from '../table/Banners.tsx';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Breakdown } from '../ui/Breakdown.tsx';
import { Page } from '../ui/Page.tsx';
import { OpenSaved } from './OpenSaved.tsx';
import { openedGame } from './opened.ts';
import { stillTable } from './still-table.ts';

interface Reader {
  Reading(props: { table: LiveTable }): ReactNode;
}

const READERS: Record<string, Reader> = {
  caesar: { Reading: CaesarReading },
  republic: { Reading: lazy(async () => ({ default: (await import('./RepublicReading.tsx')).RepublicReading })) },
};

export function SavedPage() {
  const saved = openedGame.useValue();
  const table = useMemo(() => saved && stillTable(saved), [saved]);
  const reader = saved && READERS[saved.game];
  if (!table || !reader) {
    return (
      <Page title="A saved game" width="narrow">
        <h1>A saved game</h1>
        <OpenSaved />
      </Page>
    );
  }
  const day = new Date(saved.exportedAt).toLocaleDateString([], { dateStyle: 'medium' });
  const text = `${saved.outcome ? 'A finished' : 'An unfinished'} game, saved on ${day}.`;
  return (
    <Breakdown why="The file holds something that Ides cannot show. Export the game again.">
      <Page title="A saved game" banners={<Banner text={text} />}>
        <reader.Reading table={table} />
      </Page>
    </Breakdown>
  );
}
