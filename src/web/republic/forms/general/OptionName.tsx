import { findSenator } from '../../../../games/republic/pages/model.ts';
import { allegianceOf } from '../../../../games/republic/pages/rules.ts';
import type { Phrase } from '../../../../games/republic/pages/text.ts';
import {
  faction,
  inWords,
  isTitled,
  named,
  say,
  senatorName,
  titleOfAny,
  who,
} from '../../../../games/republic/pages/text.ts';
import type { Choice, Field } from '../../../../kernel/decision.ts';
import { roman } from '../../../../kernel/words.ts';
import { Mark } from '../../../ui/Mark.tsx';
import { useSetting } from '../../shared/context.ts';
import type { FormProps, FormWithSpec } from './form-spec.ts';

const SEAT_FIELDS = ['seat', 'to', 'from', 'order', 'partners'];

const COMMON_WORDS: Readonly<Record<string, string>> = {
  true: 'Yes',
  false: 'No',
  null: 'None',
  faction: 'Faction Treasury',
  reserve: 'The reserve',
  designed: 'Your own statesman',
};

/** What an option or a share is, in words. Its kind is read from its value and the name of its field. */
export function optionInWords(form: FormWithSpec, field: string, value: Choice): Phrase {
  const { board, spec } = form;
  const given = spec.name?.(field, value, form);
  if (given) return given;
  const own = spec.words?.[`${field}:${value}`] ?? COMMON_WORDS[String(value)];
  if (own) return [own];
  if (typeof value === 'number') {
    if (SEAT_FIELDS.includes(field)) return [faction(value)];
    if (field === 'veterans') return [`Legion ${roman(value)}`];
    return [field === 'bill' ? `Type ${roman(value)}` : String(value)];
  }
  const [id = '', part] = String(value).split('/');
  const thing = isTitled(id) ? named(id) : titleOfAny(id);
  const name = findSenator(board, id) ? who(id) : (COMMON_WORDS[id] ?? thing);
  if (!part) return [name];
  return say`${name}: ${/^\d+$/.test(part) ? `Legion ${roman(Number(part))}` : titleOfAny(part)}`;
}

/** Plain, as it goes inside a button. */
export function OptionName({ phrase }: { phrase: Phrase }) {
  const { board, nameOf } = useSetting();
  const [first] = phrase;
  const owner = typeof first === 'object' && 'senator' in first ? findSenator(board, first.senator)?.seat : undefined;
  const seat = typeof first === 'object' && 'seat' in first ? first.seat : owner;
  return (
    <span className="option-name">
      {typeof seat === 'number' && <Mark seat={seat} />}
      <bdi>{inWords(phrase, board, nameOf)}</bdi>
    </span>
  );
}

export function labelOf({ spec }: Pick<FormProps, 'spec'>, { name }: Field): string {
  return spec.words?.[name] ?? titleOfAny(name);
}

/** The spec's note, or else whose a veteran legion is. */
export function noteOn(form: FormProps, field: string, value: Choice): string | undefined {
  const patron = field === 'veterans' && typeof value === 'number' && allegianceOf(form.board, value);
  return form.spec.note?.(field, value, form) ?? (patron ? `loyal to ${senatorName(form.board, patron)}` : undefined);
}
