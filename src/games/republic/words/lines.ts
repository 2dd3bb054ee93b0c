import { type Phrase, say } from './phrase.ts';
import type { Sentence } from './sentences/sentence.ts';

/** A sentence's full stop gives way to a clause that carries it on. */
function continued(phrase: Phrase, more: Phrase): Phrase {
  const [last, first] = [phrase.at(-1), more[0]];
  if (typeof last !== 'string' || typeof first !== 'string' || !/^[,;]/.test(first)) return say`${phrase} ${more}`;
  return [...phrase.slice(0, -1), last.replace(/\.$/, ''), ...more];
}

/**
 * Joins the runs among one phase's sentences, such as its incomes or a motion and its votes. Details are gathered
 * from anywhere, but a weightier run is broken by whatever else happens.
 */
export function linesOf<Line extends Sentence>(sentences: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (const sentence of sentences) {
    const { sequel } = sentence;
    const fits = ({ run }: Line) => run !== undefined && sequel?.to.includes(run) === true;
    const place = sequel
      ? lines.findLastIndex(sentence.weight === 'detail' ? fits : ({ weight }) => weight !== 'detail')
      : -1;
    const line = lines[place];
    if (!sequel || !line || !fits(line)) {
      lines.push(sentence);
      continue;
    }
    lines[place] = {
      ...line,
      phrase: sequel.phrase ? continued(line.phrase, sequel.phrase) : line.phrase,
      note: line.note && sequel.note ? say`${line.note}; ${sequel.note}` : (line.note ?? sequel.note),
      run: sequel.ends ? undefined : line.run,
    };
  }
  return lines;
}
