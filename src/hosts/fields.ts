import type { Fields } from '../lib/values.ts';

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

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

/** Only these arguments are ever taken for a file, so that a tool's content cannot reach the log under a new name. */
const PATH_ARGUMENTS = ['file_path', 'notebook_path', 'filePath', 'path'];

/** What a call is about, going by the argument names that agents and MCP servers share. */
export function subjectOf(input: Fields): { command?: string; file?: string } {
  const file = PATH_ARGUMENTS.map((name) => input[name]).find((value) => typeof value === 'string');
  return { command: typeof input.command === 'string' ? input.command : undefined, file };
}
