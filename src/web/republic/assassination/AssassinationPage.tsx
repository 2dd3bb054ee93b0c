import './AssassinationPage.css';
import { useRef, useState } from 'react';
import { attemptModifiers } from '../../../games/republic/assassination/attempt.ts';
import { ASSASSINATION_RULES, type AssassinationRule } from '../../../games/republic/assassination/rules.ts';
import { RULE_NAMES } from '../../../games/republic/assassination/words.ts';
import { readStored, store } from '../../storage.ts';
import { Page } from '../../ui/Page.tsx';
import { PageHeader } from '../../ui/PageHeader.tsx';
import { Section } from '../../ui/Section.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { ModifierList } from './ModifierList.tsx';
import { OddsTable } from './OddsTable.tsx';
import { NOT_BEGUN } from './progress.ts';
import { SetupForm } from './SetupForm.tsx';
import { Strike } from './Strike.tsx';
import { attemptOf, BARE_SETUP } from './setup.ts';

const STORED_RULE = 'assassination-rule';

const RULE_HINTS: Readonly<Record<AssassinationRule, string>> = {
  ides: 'The red die kills on 5 or more. The white die catches the assassin on 3 or less, and his whole faction pays.',
  standard: 'One die kills on 5 or more, and catches the assassin on 2 or less. His Faction Leader answers for it.',
};

function lastRuleUsed(): AssassinationRule {
  return ASSASSINATION_RULES.find((rule) => rule === readStored(STORED_RULE)) ?? 'ides';
}

export function AssassinationPage() {
  const [rule, setRule] = useState(lastRuleUsed);
  const [setup, setSetup] = useState(BARE_SETUP);
  const [progress, setProgress] = useState(NOT_BEGUN);
  const top = useRef<HTMLHeadingElement>(null);
  const attempt = attemptOf(setup, rule);

  function changeRule(chosen: AssassinationRule) {
    store(STORED_RULE, chosen);
    setRule(chosen);
    setProgress(NOT_BEGUN);
  }

  function startAgain() {
    setSetup(BARE_SETUP);
    setProgress(NOT_BEGUN);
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
          <SetupForm setup={setup} onChange={setSetup} />
        </Section>
        <Section number={2} title="The chances">
          <OddsTable attempt={attempt} bodyguards={setup.held} rules={ASSASSINATION_RULES} />
          <ModifierList modifiers={attemptModifiers(attempt, setup.held)} />
          {setup.held > 0 && <p className="soft small">With every Secret Bodyguard played.</p>}
        </Section>
      </div>
      <Strike
        attempt={attempt}
        held={setup.held}
        progress={progress}
        onProgress={setProgress}
        onReveal={() => setSetup({ ...setup, held: setup.held + 1 })}
        onStartAgain={startAgain}
      >
        <Segmented
          label="Settle it by"
          hint={RULE_HINTS[rule]}
          value={rule}
          options={ASSASSINATION_RULES.map((value) => ({ value, label: RULE_NAMES[value] }))}
          onChange={changeRule}
        />
      </Strike>
    </Page>
  );
}
