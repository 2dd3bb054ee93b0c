import { isRecord } from '../kernel/json.ts';

export type Operation = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

/** A JSON Patch (RFC 6902) that uses three of its operations. */
export type Patch = readonly Operation[];

/** The patched value, sharing with `value` every part that the patch leaves alone. Throws if the patch does not fit. */
export function patched<T>(value: T, patch: Patch): T {
  return patch.reduce<unknown>((whole, operation) => applied(whole, stepsOf(operation.path), operation), value) as T;
}

function stepsOf(path: string): string[] {
  const [, ...steps] = path.split('/');
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function applied(value: unknown, [step, ...rest]: string[], operation: Operation): unknown {
  if (step === undefined) return 'value' in operation ? operation.value : undefined;
  const op = rest.length > 0 ? 'replace' : operation.op;
  if (Array.isArray(value) && /^\d+$/.test(step) && Number(step) < value.length + (op === 'add' ? 1 : 0)) {
    const items = [...value];
    const inner = op === 'remove' ? [] : [applied(value[Number(step)], rest, operation)];
    items.splice(Number(step), op === 'add' ? 0 : 1, ...inner);
    return items;
  }
  if (isRecord(value) && (op === 'add' || Object.hasOwn(value, step))) {
    if (op !== 'remove') return { ...value, [step]: applied(value[step], rest, operation) };
    const { [step]: _, ...others } = value;
    return others;
  }
  throw new RangeError(`The patch does not fit at ${operation.path}.`);
}
