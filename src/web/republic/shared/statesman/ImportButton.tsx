import { useRef } from 'react';
import type { Design } from '../../../../games/republic/pages/rules.ts';
import { InvalidInput } from '../../../../kernel/errors.ts';
import { quote } from '../../../../kernel/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { importDesign } from './file.ts';

interface ImportButtonProps {
  onImport(design: Design, message: string): void;
  onFail(message: string): void;
}

export function ImportButton({ onImport, onFail }: ImportButtonProps) {
  const picker = useRef<HTMLInputElement>(null);

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      onImport(await importDesign(file), `Imported ${quote(file.name)}.`);
    } catch (error) {
      const reason = error instanceof InvalidInput ? error.message : 'Check the file and your connection.';
      onFail(`${quote(file.name)} was not imported, and nothing of yours has changed. ${reason}`);
    }
    // So that the same file, once mended, can be picked again.
    input.value = '';
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>Import a file</Button>
      <input ref={picker} type="file" hidden onChange={(event) => read(event.target)} />
    </>
  );
}
