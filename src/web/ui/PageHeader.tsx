import type { ReactNode, Ref } from 'react';

interface PageHeaderProps {
  /** To the heading, which can take the focus. */
  ref?: Ref<HTMLHeadingElement>;
  eyebrow: string;
  title: string;
  lead: string;
  /** Buttons that act on the whole page. */
  children?: ReactNode;
}

export function PageHeader({ ref, eyebrow, title, lead, children }: PageHeaderProps) {
  return (
    <header className="stack">
      <div className="stack tight centred">
        <p className="eyebrow">{eyebrow}</p>
        <h1 ref={ref} tabIndex={-1}>
          {title}
        </h1>
        <p className="soft">{lead}</p>
      </div>
      {children && <div className="row centred">{children}</div>}
      <div className="meander" />
    </header>
  );
}
