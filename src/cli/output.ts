import { InvalidArgumentError, Option } from 'commander';

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON value');
}

/** Prints a command's result: the JSON if that was asked for, and otherwise the lines. */
export function report(flags: { json?: boolean }, json: unknown, lines: readonly string[]): void {
  console.log(flags.json ? JSON.stringify(json) : lines.join('\n'));
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

/** One line of a table of names and figures. */
export function row(name: string, ...figures: readonly string[]): string {
  return name.padEnd(30) + figures.map((figure) => figure.padStart(10)).join('');
}

/** A parser for a flag that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}
