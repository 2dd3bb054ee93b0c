import type { Phrase } from '../../../../games/republic/pages/text.ts';
import { Button } from '../../../ui/Button.tsx';
import { Words } from '../../shared/words/Words.tsx';
import { Debts } from './Debts.tsx';

/** Goes by the prompt, so that no offer or debt is out of sight. */
export function DealsInBrief({ calls, onOpen }: { calls: readonly Phrase[]; onOpen(): void }) {
  const [first] = calls;
  return (
    <div className="deals-in-brief">
      {first && (
        <div className="deal-call" role="status">
          <p>
            <Words phrase={first} /> {calls.length > 1 && `${calls.length - 1} more to answer.`}
          </p>
          <Button look="quiet" onClick={onOpen}>
            Read it
          </Button>
        </div>
      )}
      <Debts most={2} />
    </div>
  );
}
