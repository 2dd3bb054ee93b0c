import type { ReactNode } from 'react';
import { Page } from './Page.tsx';

export function DeadEnd({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Page title={title} width="narrow">
      <section className="panel stack centred">
        <h1>{title}</h1>
        <p>{children}</p>
        <a className="button primary" href="/">
          Back to the home page
        </a>
      </section>
    </Page>
  );
}
