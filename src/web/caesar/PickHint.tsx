import type { Step } from '../../games/caesar/rules.ts';
import type { Caesar } from '../../games/caesar/state.ts';
import { signed } from '../../kernel/words.ts';
import type { Hint } from '../../protocol/answers.ts';
import { HintButton, HintCard } from '../bots/HintCard.tsx';
import { useHint } from '../bots/useHint.ts';
import type { LiveTable } from '../table/useLiveTable.ts';
import { Button } from '../ui/Button.tsx';

/** Offered until the pick is made. */
export function PickHint({ table, onPick }: { table: LiveTable<Caesar>; onPick(step: Step): void }) {
  const decision = table.state.decisions.find(({ required }) => required)?.id;
  const hinting = useHint(decision, () => table.post<Hint<Caesar>>('hint', { decision }));
  if (!decision) return null;
  const { action, reason = '' } = hinting.hint ?? {};
  return (
    <div className="stack tight" aria-live="polite">
      <HintButton hinting={hinting} />
      {hinting.failure}
      {action?.type === 'pick' && (
        <HintCard reason={reason} ways={<Button onClick={() => onPick(action.step)}>Do that</Button>}>
          <b>Pick {signed(action.step)}.</b>
        </HintCard>
      )}
    </div>
  );
}
