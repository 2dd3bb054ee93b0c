import type { ChosenAbility } from '../../../../games/republic/design/design.ts';
import { RATING_POINTS } from '../../../../games/republic/design/design.ts';
import { abilitiesIn, choosing } from '../../../../games/republic/setup/designing.ts';
import { createBot } from '../../../../kernel/bots.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { AbilityPicker } from '../../designer/AbilityPicker.tsx';
import { BudgetBar, Ledger } from '../../designer/Budget.tsx';
import { BLANK_DRAFT, reviewOf } from '../../designer/draft.ts';
import { IdentityForm } from '../../designer/IdentityForm.tsx';
import { StatesmanCard } from '../../designer/StatesmanCard.tsx';
import { Submit } from '../GeneralForm.tsx';
import type { FormProps } from '../manner.ts';
import '../../designer/DesignerPage.css';

export function IdentityStep(form: FormProps<'name-statesman'>) {
  const { board } = form;
  const { name = '', number = 1, epoch = board.era, military = 0 } = form.answers;
  const draft = { ...BLANK_DRAFT, name, number, epoch, military, oratory: RATING_POINTS - military };
  return (
    <div className="designer">
      <div className="stack">
        <Notice tone="good">New to the game? Keep these choices, and read “Rules” above. It takes ten minutes.</Notice>
        <IdentityForm value={draft} scenario={board.options.scenario} seats={board.players} onChange={form.setAll} />
        <Submit form={form} label="Roll his dice" />
      </div>
      <section className="designer-proof stack" aria-label="His card so far">
        <StatesmanCard draft={draft} review={reviewOf(draft, board.options)} />
        <p className="soft small">Once the dice are rolled, none of this can be changed.</p>
      </section>
    </div>
  );
}

export function AbilitiesStep(form: FormProps<'choose-abilities'>) {
  const { view, board } = form;
  const { abilities = [], amounts = {} } = form.answers;
  if (!view.own?.design) return null;
  const draft = { ...view.own.design, abilities: abilitiesIn({ abilities, amounts }) };
  const review = reviewOf(draft, board.options);
  async function suggest() {
    const { republic } = await import('../../../../games/republic/game.ts');
    form.setAll({ ...createBot(republic, 'steady').choose(view, [form.decision]) });
  }
  const choose = (chosen: readonly ChosenAbility[]) => form.setAll({ ...choosing(chosen) });
  return (
    <div className="designer">
      <div className="stack">
        <Notice tone="good">
          The dice give him Loyalty {draft.loyaltyRoll} and Influence {draft.influenceRoll}.{' '}
          <Button look="quiet" onClick={suggest}>
            Suggest abilities
          </Button>
        </Notice>
        <AbilityPicker value={draft.abilities} epoch={draft.epoch} onChange={choose} />
        <BudgetBar review={review}>
          <Button look="primary" disabled={form.busy || form.fault !== null} onClick={() => form.submit()}>
            He is ready
          </Button>
        </BudgetBar>
      </div>
      <section className="designer-proof stack" aria-label="His card so far">
        <StatesmanCard draft={draft} review={review} />
        <Ledger abilities={draft.abilities} review={review} onChange={choose} />
      </section>
    </div>
  );
}
