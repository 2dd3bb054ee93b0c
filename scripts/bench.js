import { ensureBuilt } from './setup.js';

ensureBuilt();
await import('../bench/run.js');
