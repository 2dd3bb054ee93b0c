import { isTitled } from '../../../../games/republic/pages/text.ts';
import './Words.css';
import { findSenator } from '../../../../games/republic/pages/model.ts';
import { type Mention, type Phrase, senatorName, withPossessives } from '../../../../games/republic/pages/text.ts';
import { Die } from '../../../ui/Die.tsx';
import { Mark } from '../../../ui/Mark.tsx';
import { useSetting } from '../context.ts';
import { Topic } from './Topic.tsx';

function Named({ mention }: { mention: Exclude<Mention, { dice: unknown }> }) {
  const { board, nameOf } = useSetting();
  if ('topic' in mention) {
    return (
      <Topic id={mention.topic} tabStop={false}>
        {mention.text}
      </Topic>
    );
  }
  if ('quote' in mention) {
    return (
      <span className="words-quote">
        “<bdi>{mention.quote}</bdi>”
      </span>
    );
  }
  if ('seat' in mention) {
    return (
      <span className="words-name words-faction">
        <Mark seat={mention.seat} />
        <bdi>{mention.name ?? nameOf(mention.seat)}</bdi>
      </span>
    );
  }
  const { of: seat = findSenator(board, mention.senator)?.seat ?? null } = mention;
  const [card = ''] = mention.senator.split('#');
  const name = <bdi>{senatorName(board, mention.senator)}</bdi>;
  return (
    <span className="words-name">
      {seat !== null && <Mark seat={seat} />}
      {isTitled(card) ? (
        <Topic id={card} plain tabStop={false}>
          {name}
        </Topic>
      ) : (
        <span>{name}</span>
      )}
    </span>
  );
}

function Dice({ dice, black }: Extract<Mention, { dice: unknown }>) {
  return (
    <span className="words-dice">
      {dice.map((face, place) => (
        <Die key={place} face={face} tone={black && place === 0 ? 'red' : 'white'} still />
      ))}
    </span>
  );
}

/** A sentence, with its senators, factions, topics and dice drawn as such. */
export function Words({ phrase }: { phrase: Phrase }) {
  const { nameOf } = useSetting();
  return withPossessives(phrase, nameOf).map((part, place) => {
    if (typeof part === 'string') return part;
    return 'dice' in part ? <Dice key={place} {...part} /> : <Named key={place} mention={part} />;
  });
}
