import { DEFAULT_MOTIVE, MOTIVES, type Motive } from '../../games/caesar/rules.ts';
import { Button } from '../ui/Button.tsx';
import { MOTIVE_WORDS, PROLOGUE } from './story.ts';

export function PrologueLines() {
  return (
    <div className="stack prologue-lines">
      {PROLOGUE.map((line, index) => (
        <p key={line} style={{ animationDelay: `${index * 0.5}s` }}>
          {line}
        </p>
      ))}
    </div>
  );
}

export function Prologue({ disabled, onChoose }: { disabled: boolean; onChoose(motive: Motive): void }) {
  return (
    <section className="panel stack prologue">
      <div className="setting">
        <h2>Rome, 44 BC</h2>
        <Button look="quiet" disabled={disabled} onClick={() => onChoose(DEFAULT_MOTIVE)}>
          Skip
        </Button>
      </div>
      <PrologueLines />
      <h3>And why are you here?</h3>
      <div className="stack tight">
        {MOTIVES.map((motive) => (
          <Button key={motive} look="primary" disabled={disabled} onClick={() => onChoose(motive)}>
            {MOTIVE_WORDS[motive]}
          </Button>
        ))}
      </div>
    </section>
  );
}
