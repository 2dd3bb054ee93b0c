import type { ReactNode } from 'react';
import { roman } from '../../kernel/words.ts';
import { Dagger } from '../ui/ornaments.tsx';
import { PROGRAMME } from './story.ts';

export function Invitation({ host, children }: { host: string; children: ReactNode }) {
  return (
    <article className="panel stack invitation">
      <div className="meander" />
      <div className="stack tight centred">
        <p className="eyebrow">To everyone except Caesar</p>
        <p>
          <b>
            <bdi>{host}</bdi>
          </b>{' '}
          requests the pleasure of your company at
        </p>
        <h1>
          <Dagger size="1em" />A Stabbing
          <Dagger size="1em" />
        </h1>
        <p>on the Ides of March, at the Senate house.</p>
        <p>
          <em>This is a group activity. Guests are asked not to begin without the others.</em>
        </p>
      </div>
      {children}
      <h2 className="eyebrow centred">Programme</h2>
      <ol className="plain-list programme">
        {PROGRAMME.map(({ item, text }) => (
          <li key={item}>
            <span>{roman(item)}</span>
            {text}
          </li>
        ))}
      </ol>
      <div className="meander" />
    </article>
  );
}
