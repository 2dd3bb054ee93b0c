import './before-tests.js';
import { findChromium, HOW_TO_INSTALL } from './chromium.js';
import { findNginx, HOW_TO_INSTALL as HOW_TO_INSTALL_NGINX } from './nginx.js';
import { findPostgres, HOW_TO_INSTALL as HOW_TO_INSTALL_POSTGRES } from './postgres.js';
import { attempt } from './shell.js';

const verdict = (command) => (attempt(command) ? 'passed' : 'FAILED');
const suites = {
  'Rules, server and commands': verdict('vitest run --project main --project mocking'),
  PostgreSQL: findPostgres()
    ? verdict('vitest run --project postgres')
    : `skipped, as PostgreSQL is missing. ${HOW_TO_INSTALL_POSTGRES}`,
  'HTTPS behind nginx': findNginx()
    ? verdict('vitest run --project https')
    : `skipped, as nginx or OpenSSL is missing. ${HOW_TO_INSTALL_NGINX}`,
  Browser: findChromium() ? verdict('playwright test') : `skipped, as Chromium is missing. ${HOW_TO_INSTALL}`,
};

console.log();
for (const [suite, result] of Object.entries(suites)) console.log(`${suite}: ${result}`);

// In CI a skipped suite is a failed one.
const fails = (result) => (process.env.CI ? result !== 'passed' : result === 'FAILED');
process.exitCode = Object.values(suites).some(fails) ? 1 : 0;
