import { InvalidInput } from '../kernel/errors.ts';
import { LIMITS } from '../protocol/limits.ts';

/** The one reader of what clients send, over HTTP and sockets alike. */
export function readJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new InvalidInput('That is not valid JSON.');
  }
  checkShape(value, 1);
  return value;
}

function checkShape(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) throw new InvalidInput(`The JSON is nested too deeply: the limit is ${LIMITS.nesting}.`);
  if (Object.hasOwn(value, '__proto__')) throw new InvalidInput('The JSON may not have a "__proto__" key.');
  for (const inner of Object.values(value)) checkShape(inner, depth + 1);
}
