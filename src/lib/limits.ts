/** Input that is larger than Belay will look at. A guard that meets one stops the call. */
export class LimitError extends Error {
  constructor(what: string, limit: string) {
    super(`${what} is past Belay's limit of ${limit}`);
  }
}

export const MEGABYTE = 1024 * 1024;
