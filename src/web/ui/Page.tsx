import './Page.css';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useScrollToTop } from '../useScrollToTop.ts';
import { Dagger } from './ornaments.tsx';

interface PageProps {
  /** For the browser's tab. */
  title?: string;
  /** Goes before the title, to catch the eye. */
  flag?: string;
  width?: 'narrow' | 'wide' | 'full';
  /** Buttons for the right of the masthead. */
  actions?: ReactNode;
  /** Right across the page, under the masthead. */
  banners?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, flag, width = 'wide', actions, banners, children }: PageProps) {
  useEffect(() => {
    document.title = [flag, title, 'Ides'].filter(Boolean).join(' · ');
  }, [flag, title]);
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
      {banners}
      <main className="stack">{children}</main>
      <footer className="colophon">Ides is unofficial, and is not affiliated with any game’s publisher.</footer>
    </div>
  );
}
