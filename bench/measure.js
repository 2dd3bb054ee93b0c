export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Median rates over several runs, after one to warm up. `work` is given the run's number and returns how much it did. */
export function ratesOf(work, runs = 5) {
  work(0);
  const rates = Array.from({ length: runs }, (_, run) => {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const done = work(run + 1);
    const { user, system } = process.cpuUsage(cpuBefore);
    return { wall: done / ((performance.now() - began) / 1e3), cpu: done / ((user + system) / 1e6) };
  });
  return {
    perSecond: Math.round(median(rates.map(({ wall }) => wall))),
    perCpuSecond: Math.round(median(rates.map(({ cpu }) => cpu))),
  };
}
