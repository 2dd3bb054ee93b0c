import type { ReactNode } from 'react';
import { Temple } from './Temple.tsx';

export function Invitation({ host, children }: { host: string; children: ReactNode }) {
  return (
    <article className="panel stack invitation">
      <Temple />
      <div className="stack tight centred">
        <p>
          <b>
            <bdi>{host}</bdi>
          </b>{' '}
          summons you to lead a faction in
        </p>
        <h1>The Republic of Rome</h1>
      </div>
      {children}
    </article>
  );
}
