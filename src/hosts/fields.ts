import type { Fields } from '../lib/values.ts';

export function optionalText(input: Fields, name: string): string | undefined {
  const value = input[name] ?? undefined;
  if (value !== undefined && typeof value !== 'string') throw new TypeError(`the call's ${name} is not a string`);
  return value;
}

export function requiredText(input: Fields, name: string): string {
  const value = optionalText(input, name);
  if (value === undefined) throw new TypeError(`the call has no ${name}`);
  return value;
}
