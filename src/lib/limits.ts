/** Input that is larger than Belay will look at. A guard that meets one stops the call. */
export class LimitError extends Error {
  constructor(what: string, limit: string) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
}

export const MEGABYTE = 1024 * 1024;

/** Work that is within Belay's limits, but more than this process should take on. */
export class TooMuchWork extends Error {}

let workLeft = Number.POSITIVE_INFINITY;

/** Counts work against the allowance in force. One unit is about the cost of a folder entry. */
export function countWork(units: number): void {
  workLeft -= units;
  if (workLeft < 0) throw new TooMuchWork();
}

/** Runs synchronous work, and throws `TooMuchWork` if it overdraws `units`, even where it has caught that itself. */
export function withAllowance(units: number, work: () => void): void {
  workLeft = units;
  try {
    work();
    countWork(0);
  } finally {
    workLeft = Number.POSITIVE_INFINITY;
  }
}
