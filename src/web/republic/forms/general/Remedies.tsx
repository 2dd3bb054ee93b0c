import { createContext, use } from 'react';
import type { ActionType } from '../../../../games/republic/pages/model.ts';
import { Button } from '../../../ui/Button.tsx';

export interface Remedy {
  readonly type: ActionType;
  readonly title: string;
  open(): void;
}

/** The acts out of turn that are open to the player at this moment. */
export const RemediesContext = createContext<readonly Remedy[]>([]);

/** What he can do in place of letting the moment go by. Each opens its form, and commits him to nothing. */
export function Remedies({ only }: { only?: readonly ActionType[] }) {
  const remedies = use(RemediesContext).filter(({ type }) => only?.includes(type) ?? true);
  if (remedies.length === 0) return null;
  return (
    <div className="remedies">
      {remedies.map(({ type, title, open }) => (
        <Button key={type} onClick={open}>
          {title}…
        </Button>
      ))}
    </div>
  );
}
