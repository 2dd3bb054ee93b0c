import './Page.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useScrollToTop } from '../useScrollToTop.ts';
import { Dagger } from './ornaments.tsx';

interface PageProps {
  /** For the browser's tab. */
  title?: string;
  width?: 'narrow' | 'wide' | 'full';
  /** Buttons for the right of the masthead. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, width = 'wide', actions, children }: PageProps) {
  useEffect(() => {
    document.title = title ? `${title} · Ides` : 'Ides';
  }, [title]);
  useScrollToTop(title);

  return (
    <div className={`page page-${width}`}>
      <header className="masthead">
        <Link href="/" className="masthead-home">
          <Dagger size={26} />
          Ides
        </Link>
        {actions && <div className="row tight">{actions}</div>}
      </header>
      <main className="stack">{children}</main>
      <footer className="colophon">Ides is unofficial, and is not affiliated with any game’s publisher.</footer>
    </div>
  );
}
