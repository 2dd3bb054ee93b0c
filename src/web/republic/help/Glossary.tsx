import { useDeferredValue, useState } from 'react';
import { HELP_KINDS, type HelpKind } from '../../../games/republic/words/help/entry.ts';
import { allHelp, type Help } from '../../../games/republic/words/help.ts';
import { counted } from '../../../kernel/words.ts';
import { TextField } from '../../ui/TextField.tsx';

const PLURALS: Partial<Record<HelpKind, string>> = {
  Family: 'Families',
  Statesman: 'Statesmen',
  Ability: 'Abilities',
  Intrigue: 'Intrigue',
};

const folded = (text: string) => text.toLowerCase().replaceAll('’', "'");

function alphabetical(): Help[] {
  return [...allHelp().values()].sort((a, b) => a.title.localeCompare(b.title, 'en'));
}

/** Those that have every word, with matches in the title first. */
function search(query: string): Help[] {
  const words = folded(query).split(/\s+/);
  const hasAll = (text: string) => words.every((word) => folded(text).includes(word));
  const found = alphabetical().filter(({ title, kind, lines }) => hasAll([title, kind, ...lines].join(' ')));
  const rank = ({ title }: Help) => Number(hasAll(title)) + Number(folded(title) === folded(query));
  return found.sort((a, b) => rank(b) - rank(a));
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
  const found = query ? search(query) : null;
  const all = alphabetical();
  return (
    <div className="stack tight">
      <TextField label="Look up a card or a word" type="search" value={typed} onChange={setTyped} />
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
