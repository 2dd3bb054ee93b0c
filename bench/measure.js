export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function rounded(number, places = 0) {
  return Number(number.toFixed(places));
}

/** How fast this process does the work, by the clock and by CPU time. `work` returns how much it did. */
export function rateOf(work) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const done = work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { wall: done / ((performance.now() - began) / 1e3), cpu: done / ((user + system) / 1e6) };
}

/** Median rates over several runs, after one to warm up. `work` is given the run's number and returns how much it did. */
export function ratesOf(work, runs) {
  work(0);
  const { wall, cpu } = medians(Array.from({ length: runs }, (_, run) => rateOf(() => work(run + 1))));
  return { perSecond: Math.round(wall), perCpuSecond: Math.round(cpu) };
}

/**
 * Runs the rivals by turns, so that a slow spell of the machine falls on all of them. Each resolves to an object of
 * figures, and gets their medians under its name. The first turn only warms up.
 */
export async function sideBySide(rivals, runs) {
  const figures = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
  const order = Object.keys(rivals);
  for (let run = 0; run <= runs; run++) {
    for (const name of order) figures[name].push(await rivals[name]());
    order.reverse();
  }
  return Object.fromEntries(Object.entries(figures).map(([name, [, ...counted]]) => [name, medians(counted)]));
}

function medians(runs) {
  if (typeof runs[0] === 'number') return median(runs);
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, medians(runs.map((run) => run[name]))]));
}

/** A benchmark's result, from `[name in JSON, measure, figure]` lines. */
export function report(lines) {
  return {
    json: Object.fromEntries(lines.map(([name, , figure]) => [name, figure])),
    rows: lines.map(([, measure, figure]) => [measure, figure]),
  };
}

/** Lines for `report`: one cost in milliseconds, and how it stands to the same cost in the `base` case. */
export function comparison(name, measure, baseWords, figures, base) {
  const { wall, cpu } = figures[name];
  return [
    [`${name}Ms`, `${measure}, ms`, rounded(wall, 2)],
    [`${name}Ratio`, `  times its cost ${baseWords}, by CPU time`, rounded(cpu / base[name].cpu, 2)],
    [`${name}WallRatio`, '  by the clock', rounded(wall / base[name].wall, 2)],
  ];
}
