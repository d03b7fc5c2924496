/** Computes a value on first use and keeps it. */
export function lazy<T>(compute: () => T): () => T {
  let box: { value: T } | undefined;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}

/**
 * Computes the value for each key once. An object's value is kept no longer than the object lives. A string's is kept
 * as long as the returned function, so make that for one piece of work.
 */
export function memoize<Key extends object | string, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const byString = new Map<Key, Value>();
  const byObject = new WeakMap<object, Value>();
  return (key) => {
    const values = (typeof key === 'string' ? byString : byObject) as Map<Key, Value>;
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
