import { parseArgs } from 'node:util';
import { ensureInstalled } from './setup.js';
import { importSource } from './source.js';

try {
  const { values } = parseArgs({ options: { add: { type: 'boolean' }, overwrite: { type: 'boolean' } } });
  if (values.add && values.overwrite) throw new Error('Give one of --add and --overwrite.');
  ensureInstalled();
  const { freezePresent } = await importSource('tests/frozen/make.ts');
  console.log(await freezePresent(values));
} catch (error) {
  console.error(`${error.message}\nUsage: npm run freeze -- [--add | --overwrite]`);
  process.exit(1);
}
