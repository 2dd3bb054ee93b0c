import { z } from 'zod';
import { isRecord } from './json.ts';

type Schema = z.core.$ZodType;

/**
 * Tells of each string, number or boolean in a parsed value, with the schema that it fits. It goes into objects, arrays
 * and discriminated unions, but not into records or plain unions.
 */
export function eachLeaf(schema: Schema, value: unknown, found: (schema: Schema, leaf: unknown) => void): void {
  if (value === null || value === undefined) return;
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    eachLeaf(schema.unwrap(), value, found);
  } else if (typeof value !== 'object') {
    found(schema, value);
  } else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const item of value) eachLeaf(schema.element, item, found);
  } else if (schema instanceof z.ZodObject && isRecord(value)) {
    for (const key in schema.shape) eachLeaf(schema.shape[key], value[key], found);
  } else if (schema instanceof z.ZodDiscriminatedUnion && isRecord(value)) {
    const key = schema.def.discriminator;
    const option = schema.options.find((one) => one instanceof z.ZodObject && one.shape[key].values.has(value[key]));
    if (option) eachLeaf(option, value, found);
  }
}
