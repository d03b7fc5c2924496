export const DAY_MS = 24 * 60 * 60 * 1000;

/** Milliseconds on a steady clock. The global `performance` takes 2 ms to load. */
export function now(): number {
  return process.uptime() * 1000;
}
