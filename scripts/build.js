import { build, ensureInstalled } from './setup.js';

// As `prepare` this runs inside an install, which must not start another.
if (process.env.npm_lifecycle_event !== 'prepare') ensureInstalled();
build();
