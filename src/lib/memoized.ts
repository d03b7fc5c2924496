/** Computes the value for each key once. It keeps them all, so make it for one piece of work. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const values = new Map<string, T>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as T;
  };
}
