export { playBatch } from './batch.ts';
export { playTrial } from './studies/registry.ts';
