import './Line.css';
import { memo } from 'react';
import { Words } from '../help/Words.tsx';
import type { Entry } from './annals.ts';

function LineItem({ line: { weight, phrase, note, undone } }: { line: Entry }) {
  const words = (
    <>
      <Words phrase={phrase} />{' '}
      {note && (
        <span className="annal-note">
          <Words phrase={note} />
        </span>
      )}
    </>
  );
  return (
    <li className={`annal annal-${weight}`}>
      {undone && <span className="visually-hidden">Taken back: </span>}
      {undone ? <s>{words}</s> : words}
    </li>
  );
}

const wording = ({ phrase, note, undone }: Entry) => JSON.stringify([phrase, note, undone]);

// A run is joined afresh each time, so its line is a new object with the same words.
export const Line = memo(LineItem, (a, b) => a.line === b.line || wording(a.line) === wording(b.line));
