import { ensureBuilt } from './setup.js';

ensureBuilt();
// In this process rather than a child, so that signals reach the server.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
