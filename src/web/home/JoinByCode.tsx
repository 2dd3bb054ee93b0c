import { type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { CODE_LENGTH } from '../../protocol/limits.ts';
import { api } from '../api.ts';
import { holdsLink, openPastedLink } from '../table/pasted-link.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';

export function JoinByCode() {
  const [code, setCode] = useState('');
  const [, navigate] = useLocation();
  const { run, busy, failure } = useRequest();

  function join(event: SyntheticEvent) {
    event.preventDefault();
    run(async () => {
      if (holdsLink(code)) return openPastedLink(code, navigate);
      const letters = code.replace(/[^\p{L}\d]/gu, '');
      if (letters.length !== CODE_LENGTH)
        throw new Error(`A table’s code has ${CODE_LENGTH} letters. You can also paste its link.`);
      const { table } = await api.get<{ table: string }>(`/codes/${encodeURIComponent(letters)}`);
      navigate(`/t/${table}`);
    });
  }

  return (
    <form className="stack tight home-code" onSubmit={join}>
      <div className="setting">
        <input
          className={holdsLink(code) ? 'input' : 'input code'}
          aria-label="Table code or link"
          placeholder="Enter a code, or paste a link"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          value={code}
          onChange={(event) => setCode(event.target.value)}
        />
        <Button type="submit" disabled={busy}>
          Join
        </Button>
      </div>
      {failure}
    </form>
  );
}
