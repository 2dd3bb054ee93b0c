import { type SyntheticEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { CODE_LENGTH } from '../../protocol/limits.ts';
import { api } from '../api.ts';
import { Button } from '../ui/Button.tsx';
import { useRequest } from '../useRequest.tsx';

export function JoinByCode() {
  const [code, setCode] = useState('');
  const [, navigate] = useLocation();
  const { run, busy, failure } = useRequest();

  function join(event: SyntheticEvent) {
    event.preventDefault();
    run(async () => {
      const letters = code.replace(/[^\p{L}\d]/gu, '');
      if (letters.length !== CODE_LENGTH) throw new Error(`A table’s code has ${CODE_LENGTH} letters.`);
      const { table } = await api.get<{ table: string }>(`/codes/${encodeURIComponent(letters)}`);
      navigate(`/t/${table}`);
    });
  }

  return (
    <form className="stack tight home-code" onSubmit={join}>
      <div className="setting">
        <input
          className="input"
          aria-label="Table code"
          placeholder="Invited? Enter the code"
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
