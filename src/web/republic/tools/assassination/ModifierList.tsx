import './ModifierList.css';
import type { Modifier } from '../../../../games/republic/pages/model.ts';
import { total } from '../../../../games/republic/pages/model.ts';
import { sourceName } from '../../../../games/republic/pages/text.ts';
import { signed } from '../../../../kernel/words.ts';

/** Each modifier with its source, and what they come to. */
export function ModifierList({ modifiers }: { modifiers: readonly Modifier[] }) {
  return (
    <ul className="modifiers plain-list row tight" aria-label="Modifiers">
      {modifiers.map(({ source, amount }) => (
        <li key={source}>
          {sourceName(source)} <b>{signed(amount)}</b>
        </li>
      ))}
      <li className="modifiers-total">
        {modifiers.length === 0 ? 'No modifier' : `On every die: ${signed(total(modifiers))}`}
      </li>
    </ul>
  );
}
