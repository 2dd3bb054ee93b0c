import './Guide.css';
import { useRef } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Glossary } from './Glossary.tsx';
import { LESSONS } from './lessons.tsx';

/** The game in ten minutes, and then all its help. It needs no table around it. */
export function Guide() {
  const glossary = useRef<HTMLElement>(null);

  function lookUp() {
    glossary.current?.scrollIntoView();
    glossary.current?.querySelector('input')?.focus({ preventScroll: true });
  }

  return (
    <div className="guide">
      <div>
        <Button onClick={lookUp}>Look up a card or a word</Button>
      </div>
      {Object.entries(LESSONS).map(([title, lesson]) => (
        <section key={title}>
          <h2>{title}</h2>
          {lesson}
        </section>
      ))}
      <section ref={glossary} className="glossary">
        <h2>Glossary</h2>
        <Glossary />
      </section>
    </div>
  );
}
