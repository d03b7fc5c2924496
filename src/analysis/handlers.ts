import { names } from './operands.ts';

/** Knows what one function, method or cmdlet does. It need not return anything. */
export type Handler<Args extends unknown[], Result> =
  ((...args: Args) => Result | undefined) | ((...args: Args) => void);

/** Looks things up by any of their names, which are separated by spaces. */
export function byName<T>(entries: (readonly [string, T])[]): Map<string, T> {
  return new Map(entries.flatMap(([list, entry]) => names(list).map((name) => [name, entry] as const)));
}
