export const DAY_MS = 24 * 60 * 60 * 1000;

/** Milliseconds on a steady clock. The global `performance` takes 2 ms to load. */
export function now(): number {
  return process.uptime() * 1000;
}

/** How many milliseconds early a file's time may be. Some file systems count in seconds, or in twos of them. */
export const fileTimeSlack = (time: number): number => (time % 1000 === 0 ? 2000 : 20);
