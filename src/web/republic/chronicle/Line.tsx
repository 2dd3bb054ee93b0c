import './Line.css';
import { memo } from 'react';
import { faction, quote, say } from '../../../games/republic/words/phrase.ts';
import { Words } from '../help/Words.tsx';
import type { Entry } from './annals.ts';

function LineItem({ line: { weight, phrase, note, undone, remarks } }: { line: Entry }) {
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
      {remarks?.map(({ seat, text }, place) => (
        <p key={place} className="annal-remark">
          <Words phrase={say`${faction(seat)}: ${quote(text)}`} />
        </p>
      ))}
    </li>
  );
}

const wording = ({ phrase, note, undone, remarks }: Entry) => JSON.stringify([phrase, note, undone, remarks]);

// A run is joined afresh each time, so its line is a new object with the same words.
export const Line = memo(LineItem, (a, b) => a.line === b.line || wording(a.line) === wording(b.line));
