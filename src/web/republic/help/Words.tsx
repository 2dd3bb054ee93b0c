import type { Phrase } from '../../../games/republic/words/phrase.ts';
import { inWords } from '../../../games/republic/words/phrase.ts';
import { useSetting } from '../table/context.ts';

export function Words({ phrase }: { phrase: Phrase }) {
  const { board, nameOf } = useSetting();
  return inWords(phrase, board, nameOf);
}
