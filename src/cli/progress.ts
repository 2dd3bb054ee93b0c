const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

export interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

/** Draws on standard error, and only if that is a terminal. */
export function progressBar(
  all: number,
  stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): ProgressBar {
  const draw = (text: string) => stream.isTTY && stream.write(CLEAR_LINE + text);
  return {
    show(done) {
      const bar = '█'.repeat(Math.floor((WIDTH * done) / all)).padEnd(WIDTH, '░');
      draw(`${bar} ${done.toLocaleString('en')} of ${all.toLocaleString('en')}`);
    },
    clear: () => draw(''),
  };
}
