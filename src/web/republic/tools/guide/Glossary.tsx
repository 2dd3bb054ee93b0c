import { useDeferredValue, useMemo, useState } from 'react';
import { allHelp, HELP_KINDS, type Help, type HelpKind } from '../../../../games/republic/pages/text.ts';
import { counted } from '../../../../kernel/words.ts';
import { TextField } from '../../../ui/TextField.tsx';
import { helpSearch } from './search.ts';

const PLURALS: Partial<Record<HelpKind, string>> = {
  Family: 'Families',
  Statesman: 'Statesmen',
  Ability: 'Abilities',
  Intrigue: 'Intrigue',
};

function alphabetical(): Help[] {
  return [...allHelp().values()].sort((a, b) => a.title.localeCompare(b.title, 'en'));
}

function Entries({ entries, withKinds = false }: { entries: readonly Help[]; withKinds?: boolean }) {
  return (
    <dl className="glossary-entries">
      {entries.map(({ title, kind, lines }) => (
        <div key={`${kind} ${title}`}>
          <dt>
            {title} {withKinds && <span className="eyebrow">{kind}</span>}
          </dt>
          <dd>{lines.join(' ')}</dd>
        </div>
      ))}
    </dl>
  );
}

/** All the help, by kind until something is searched for. */
export function Glossary() {
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  const [search] = useState(helpSearch);
  const found = useMemo(() => (query ? search(query) : null), [search, query]);
  const all = alphabetical();
  return (
    <div className="stack tight">
      <TextField label="Look up a card or a word" type="search" maxLength={60} value={typed} onChange={setTyped} />
      <p className="soft small" role="status">
        {found &&
          (found.length > 0 ? counted(found.length, 'entry', 'entries') : 'Nothing matches. Try a shorter word.')}
      </p>
      {found ? (
        <Entries entries={found} withKinds />
      ) : (
        HELP_KINDS.map((kind) => (
          <details key={kind} className="glossary-kind">
            <summary>{PLURALS[kind] ?? `${kind}s`}</summary>
            <Entries entries={all.filter((help) => help.kind === kind)} />
          </details>
        ))
      )}
    </div>
  );
}
