import { statOf } from './files.ts';

const MOST_KEPT = 20_000;
/** File times are coarse, so a path that has only just changed could change again and show the same time. */
const SETTLE_MS = 2000;

/** Makes `read` keep its answer for a file or folder until that changes. In the worker, a look then replaces a read. */
export function untilChanged<T>(read: (path: string) => T): (path: string) => T {
  const kept = new Map<string, { ino: number; ctimeMs: number; value: T }>();
  return (path) => {
    const { ino = 0, ctimeMs = Date.now() } = statOf(path) ?? {};
    const known = kept.get(path);
    if (known?.ino === ino && known.ctimeMs === ctimeMs) return known.value;
    const value = read(path);
    kept.delete(path);
    if (kept.size < MOST_KEPT && Date.now() - ctimeMs > SETTLE_MS) kept.set(path, { ino, ctimeMs, value });
    return value;
  };
}
