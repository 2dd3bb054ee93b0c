import './DesignerPage.css';
import './print.css';
import { useRef, useState } from 'react';
import { BUDGET } from '../../../games/republic/design/design.ts';
import { SCENARIOS } from '../../../games/republic/scenarios.ts';
import { at } from '../../../kernel/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { rollDice } from '../../ui/roll-dice.ts';
import { Section } from '../../ui/Section.tsx';
import { AbilityPicker } from './AbilityPicker.tsx';
import { BudgetBar, Ledger } from './Budget.tsx';
import { BLANK_DRAFT, reviewOf } from './draft.ts';
import { IdentityForm } from './IdentityForm.tsx';
import { ImportButton } from './ImportButton.tsx';
import { RollsForm, rollsFrom } from './RollsForm.tsx';
import { StatesmanCard } from './StatesmanCard.tsx';
import { TableForm } from './TableForm.tsx';
import { TakeAway } from './TakeAway.tsx';
import { useDraft } from './useDraft.ts';
import { type TableSettings, useTableSettings } from './useTableSettings.ts';

export function DesignerPage() {
  const { draft, news, change, replace, restore, complain } = useDraft();
  const [table, setTable] = useTableSettings();
  const [faces, setFaces] = useState<number[]>();
  const proof = useRef<HTMLElement>(null);
  const review = reviewOf(draft, table);
  const displaced = news?.displaced;

  function changeTable(next: TableSettings) {
    setTable(next);
    if (!next.scenario || next.scenario === table.scenario) return;
    const { epochs } = SCENARIOS[next.scenario];
    if (!epochs.some((epoch) => epoch === draft.epoch)) change({ epoch: at(epochs, 0) });
  }

  function startAfresh() {
    const epoch = table.scenario ? at(SCENARIOS[table.scenario].epochs, 0) : BLANK_DRAFT.epoch;
    replace({ ...BLANK_DRAFT, epoch }, 'This is a fresh draft.');
  }

  function showProof() {
    proof.current?.focus({ preventScroll: true });
    proof.current?.scrollIntoView();
  }

  function roll() {
    const thrown = rollDice(3);
    setFaces(thrown);
    change(rollsFrom(thrown));
  }

  return (
    <Page title="Design a statesman">
      <PageHeader
        eyebrow="The Republic of Rome"
        title="Design a statesman"
        lead="Make him in secret before the deal. He waits in your hand until you play him."
      >
        <ImportButton onImport={replace} onFail={complain} />
        <Button onClick={startAfresh}>Start afresh</Button>
      </PageHeader>
      {news && (
        <Notice tone={news.tone}>
          {news.text}{' '}
          {displaced && (
            <Button look="quiet" onClick={() => restore(displaced)}>
              Bring back my draft
            </Button>
          )}
        </Notice>
      )}

      <div className="designer">
        <div className="stack">
          <Section number={1} title="The table">
            <TableForm value={table} onChange={changeTable} />
          </Section>
          <Section number={2} title="The man">
            <IdentityForm value={draft} scenario={table.scenario} seats={table.seats} onChange={change} />
          </Section>
          <Section
            number={3}
            title="The dice"
            hint="Two dice for Loyalty, one for Influence. Roll here or type your own."
          >
            <RollsForm value={draft} faces={faces} onRoll={roll} onChange={change} />
          </Section>
          <Section
            number={4}
            title="His abilities"
            hint={`Spend up to ${BUDGET} points. A drawback, priced in green, gives points back.`}
          >
            <AbilityPicker
              value={draft.abilities}
              epoch={draft.epoch}
              onChange={(abilities) => change({ abilities })}
            />
          </Section>
          <BudgetBar review={review}>
            <Button look="quiet" onClick={showProof}>
              Review
            </Button>
          </BudgetBar>
        </div>

        <section ref={proof} className="designer-proof stack" aria-label="Review" tabIndex={-1}>
          <StatesmanCard draft={draft} review={review} />
          <Ledger abilities={draft.abilities} review={review} onChange={(abilities) => change({ abilities })} />
        </section>

        <Section number={5} title="Take him with you">
          <TakeAway draft={draft} />
        </Section>
      </div>

      <p className="soft small centred">
        This variant was published at spotlightongames.com/variant/ror.html, which credits Philip Vogt with the idea.
      </p>
    </Page>
  );
}
