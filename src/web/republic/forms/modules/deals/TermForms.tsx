import type { Clause } from '../../../../../games/republic/pages/model.ts';
import { ANY_MOTION, capitalised, faction, POSTS, say } from '../../../../../games/republic/pages/text.ts';
import { Fields } from '../../general/Fields.tsx';
import type { FormProps, FormSpec } from '../../general/form-spec.ts';
import { Submit } from '../../general/GeneralForm.tsx';
import { TermLine } from './TermLine.tsx';
import { publicityInWords } from './term-words.ts';

const PARTIES: Partial<FormSpec> = {
  words: { with: 'With whom', public: 'Who sees it', 'public:true': 'Public', 'public:false': 'Private' },
  name: (field, value) => (field === 'with' ? [faction(Number(value))] : undefined),
};

export function PartiesForm(given: FormProps<'open-deal'>) {
  const form = { ...given, spec: { ...given.spec, ...PARTIES } } as FormProps;
  return (
    <>
      <Fields form={form} />
      <p className="field-hint">{publicityInWords(given.answers.public !== false)}</p>
      <Submit form={form} label="Write the terms" />
    </>
  );
}

const optionWords = (field: string, words: Readonly<Record<string, string>>) =>
  Object.fromEntries(Object.entries(words).map(([value, text]) => [`${field}:${value}`, capitalised([text]).join('')]));

const TERM: Partial<FormSpec> = {
  words: {
    by: 'Who promises',
    to: 'To whom',
    kind: 'What',
    after: 'On what condition',
    talents: 'How many talents',
    card: 'Which card',
    stance: 'Which way',
    business: 'On a motion to',
    senator: 'Naming',
    office: 'For',
    prize: 'Which',
    pledge: 'Which pledge',
    text: 'The promise, in your own words',
    'senator:null': 'Anybody',
    'after:null': 'In any case',
    'prize:null': 'Any',
    ...optionWords('kind', {
      talents: 'talents',
      card: 'a card',
      vote: 'a vote',
      nomination: 'a nomination',
      pledge: 'a pledge',
      text: 'something else',
    }),
    ...optionWords('stance', { yes: 'for', no: 'against' }),
    ...optionWords('pledge', {
      spare: 'no assassin',
      'stay-loyal': 'no revolt',
      'yield-rome': 'yield the Rome Consulship',
    }),
    ...optionWords('business', ANY_MOTION),
    ...optionWords('office', POSTS),
  },
  name(field, value, { view }) {
    if (field === 'after' && value !== null) return say`Only if term ${Number(value) + 1} is kept`;
    if (field !== 'by' && field !== 'to') return undefined;
    return value === view.seat ? say`You` : [faction(Number(value))];
  },
  note: (field, value, { view }) =>
    field === 'card' && view.own?.hand.some((card) => card === value) ? 'in your hand' : undefined,
  merit: (field, value, { view }) =>
    field === 'card' ? Number(view.own?.hand.some((card) => card === value)) : undefined,
};

export function TermForm(given: FormProps<'add-term'>) {
  const { by, to, after, ...promise } = given.answers;
  const draft = given.view.own?.drafting;
  const form = {
    ...given,
    spec: { ...given.spec, ...TERM },
    // The condition is read last, as it is said.
    fields: given.fields.toSorted((a, b) => Number(a.name === 'after') - Number(b.name === 'after')),
    missing: given.missing && promise.kind === 'text' && to !== undefined ? 'Write the promise.' : given.missing,
  } as FormProps;
  return (
    <>
      <Fields form={form} except={draft?.parties.length === 2 ? ['to'] : []} />
      <div className={given.missing ? 'term-sending' : 'term-sending ready'}>
        {!given.missing && (
          <div className="term-preview">
            <TermLine open={!!draft?.public} clause={{ by, to, after, promise } as Clause} />
          </div>
        )}
        <Submit form={form} label="Add this term" />
      </div>
    </>
  );
}
