import { joined, type Phrase, say } from './phrase.ts';
import type { Sentence } from './sentences/sentence.ts';

function withoutStop(phrase: Phrase): Phrase {
  const last = phrase.at(-1);
  return typeof last === 'string' ? [...phrase.slice(0, -1), last.replace(/\.$/, '')] : phrase;
}

/** A sentence's full stop gives way to a clause that carries it on. */
function continued(phrase: Phrase, more: Phrase): Phrase {
  const [first] = more;
  return typeof first === 'string' && /^[,;]/.test(first) ? [...withoutStop(phrase), ...more] : say`${phrase} ${more}`;
}

function names(phrase: Phrase, party: string | number): boolean {
  return phrase.some((part) => typeof part !== 'string' && Object.values(part)[0] === party);
}

/** Puts each reason into the note of the act that it explains. One that explains nothing keeps its own line. */
function explained<Line extends Sentence>(sentences: readonly Line[]): Line[] {
  const lines: Line[] = [];
  let reasons: Line[] = [];
  for (const sentence of sentences) {
    if (sentence.explains) {
      reasons.push(sentence);
      continue;
    }
    const fits = ({ explains }: Line) => explains === 'next' || explains?.some((one) => names(sentence.phrase, one));
    const why = reasons.filter(fits).map(({ phrase, note }) => say`${withoutStop(phrase)}${note && say`: ${note}`}`);
    const noted = (note?: Phrase) => joined(note ? [...why, note] : why, '. ');
    const { note, sequel } = sentence;
    lines.push(
      ...reasons.filter((reason) => !fits(reason)),
      why.length === 0
        ? sentence
        : { ...sentence, note: noted(note), sequel: sequel && { ...sequel, note: noted(sequel.note) } },
    );
    reasons = [];
  }
  return [...lines, ...reasons];
}

/**
 * Joins the runs among one phase's sentences, such as its incomes or a motion and its votes. Details are gathered
 * from anywhere, but a weightier run is broken by whatever else happens.
 */
export function linesOf<Line extends Sentence>(sentences: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (const sentence of explained(sentences)) {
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
