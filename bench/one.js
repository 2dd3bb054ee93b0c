import { BENCHMARKS } from './benchmarks.js';

const [name, runs] = process.argv.slice(2);
console.log(JSON.stringify(await BENCHMARKS[name]({ runs: Number(runs) })));
