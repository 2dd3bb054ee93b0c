import { HIGHEST_TO_CATCH, LOWEST_TO_KILL } from '../../../../games/republic/pages/data.ts';
import '../calculator/page.css';
import { useRef } from 'react';
import { ASSASSINATION_RULES, type AssassinationRule } from '../../../../games/republic/pages/data.ts';
import { attemptModifiers } from '../../../../games/republic/pages/rules.ts';
import { RULE_NAMES } from '../../../../games/republic/pages/text.ts';
import { Page } from '../../../ui/Page.tsx';
import { PageHeader } from '../../../ui/PageHeader.tsx';
import { Section } from '../../../ui/Section.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { attemptOf } from './attempt.ts';
import { ModifierList } from './ModifierList.tsx';
import { OddsTable } from './OddsTable.tsx';
import { SetupForm } from './SetupForm.tsx';
import { Strike } from './Strike.tsx';
import { useAttempt } from './useAttempt.ts';

const RULE_HINTS: Readonly<Record<AssassinationRule, string>> = {
  ides: `The red die kills on ${LOWEST_TO_KILL} or more. The white die catches the assassin on ${HIGHEST_TO_CATCH.ides} or less, and his whole faction pays.`,
  standard: `One die kills on ${LOWEST_TO_KILL} or more, and catches the assassin on ${HIGHEST_TO_CATCH.standard} or less. His Faction Leader answers for it.`,
};

export function AssassinationPage() {
  const page = useAttempt();
  const { told } = page;
  const top = useRef<HTMLHeadingElement>(null);
  const attempt = attemptOf(told, told.rule);

  function startAgain() {
    page.startAgain();
    top.current?.focus();
  }

  return (
    <Page title="Assassination">
      <PageHeader
        ref={top}
        eyebrow="The Republic of Rome"
        title="Settle an assassination"
        lead="Weigh the odds, roll, and learn who pays."
      />
      <div className="columns">
        <Section number={1} title="The plot">
          <SetupForm setup={told} onChange={page.correct} />
        </Section>
        <Section number={2} title="The chances">
          <OddsTable attempt={attempt} bodyguards={told.held} rules={ASSASSINATION_RULES} />
          <ModifierList modifiers={attemptModifiers(attempt, told.held)} />
          {told.held > 0 && <p className="soft small">With every Secret Bodyguard played.</p>}
        </Section>
      </div>
      <Strike attempt={attempt} page={page} onStartAgain={startAgain}>
        <Segmented
          label="Settle it by"
          hint={RULE_HINTS[told.rule]}
          value={told.rule}
          options={ASSASSINATION_RULES.map((value) => ({ value, label: RULE_NAMES[value] }))}
          onChange={page.changeRule}
        />
      </Strike>
    </Page>
  );
}
