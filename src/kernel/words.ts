const LONGEST_QUOTE = 60;

/** Somebody's value, made short and safe to put in a message or on a terminal. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === undefined) return 'nothing';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '\uFFFD');
}

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** "1 legion", "3 legions". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+2", "0", "−1", with a true minus sign. */
export function signed(number: number): string {
  if (number === 0) return '0';
  return number > 0 ? `+${number}` : `−${-number}`;
}

/** "2", "0", "−1". */
export function figure(number: number): string {
  return number < 0 ? signed(number) : String(number);
}

/** To one decimal place, but never rounded into a certainty. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

export function wholePercent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(100 * chance)}%`;
}

const NUMERALS = Object.entries({ C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 });

export function roman(number: number): string {
  let rest = number;
  let text = '';
  for (const [letters, worth] of NUMERALS) {
    for (; rest >= worth; rest -= worth) text += letters;
  }
  return text;
}

/** Control characters, lone surrogates, line breaks, and the marks that would turn the text round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\uFFFD');
}
