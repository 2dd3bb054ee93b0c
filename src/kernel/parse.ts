import type { ZodType, z } from 'zod';
import { InvalidInput } from './errors.ts';
import { listed, quote } from './words.ts';

const FAULTS_NAMED = 3;
const BOUNDS: Record<string, string> = { '<': 'under', '<=': 'at most', '>': 'over', '>=': 'at least' };

/** The value as the schema reads it, or an `InvalidInput` that names what is wrong with `subject`. */
export function parse<T>(schema: ZodType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, FAULTS_NAMED).map(describe);
  throw new InvalidInput(`${subject} cannot be used: ${faults.join('; ')}.`);
}

function describe(issue: z.core.$ZodIssue): string {
  const where = issue.path.length > 0 ? `${quote(issue.path.join('.'))}: ` : '';
  if (issue.code === 'unrecognized_keys') {
    return `${where}there is no such key as ${listed(issue.keys.slice(0, FAULTS_NAMED).map(quote), 'or')}`;
  }
  const message = issue.message
    .replace(/^(Invalid input|Invalid option|Too big|Too small): /, '')
    .replace(/^expected \w+ to (be|have) ([<>]=?)/, (_, verb, bound) => `must ${verb} ${BOUNDS[bound]} `)
    .replace('received undefined', 'but missing');
  return where + message;
}
