import type { Titled } from '../../../../games/republic/pages/text.ts';
import './Topic.css';
import type { ReactNode } from 'react';
import { helpFor, titleOf } from '../../../../games/republic/pages/text.ts';
import { explained, explainedOnFocus } from './popover.ts';

interface TopicProps {
  /** One that has no help is only named. */
  id: Titled;
  /** With no underline. */
  plain?: boolean;
  /** False where there are too many to tab through. */
  tabStop?: boolean;
  children?: ReactNode;
}

/** A card, ability or term that explains itself on hover, tap or focus. Its children are said in place of its title. */
export function Topic({ id, plain = false, tabStop = true, children = titleOf(id) }: TopicProps) {
  if (!helpFor(id)) return <span>{children}</span>;
  return (
    <span
      className={plain ? 'topic' : 'topic topic-lined'}
      data-topic={id}
      ref={tabStop ? explainedOnFocus : explained}
    >
      {children}
    </span>
  );
}
