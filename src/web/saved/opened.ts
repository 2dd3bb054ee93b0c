import type { ExportedGame } from '../../protocol/export.ts';
import { watchedValue } from '../watched-value.ts';

/** The file being read. It is sent nowhere, and lasts as long as the page. */
export const openedGame = watchedValue<ExportedGame | null>(null);

export async function openFile(file: File): Promise<void> {
  const { checkExportSize, readExport } = await import('../../protocol/export.ts');
  checkExportSize(file.size);
  openedGame.set(readExport(new Uint8Array(await file.arrayBuffer())));
}
