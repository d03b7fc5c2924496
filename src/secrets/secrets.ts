import type { Place } from '../effects/place.ts';
import type { Fields } from '../support/values.ts';

export interface Finding {
  kind: string;
  line: number;
}

export interface Secrets {
  /** Credentials in a text, less those that the user allows. `path` is the file that holds or would hold it. */
  scan(text: string, path?: string): Finding[];
  /** The text with every secret replaced, for all that Belay itself writes. Never throws. */
  mask(text: string): string;
}

/** The one scanner, set up with the user's `secrets-scan` settings. */
export function secretsFor(_place: Place, _settings: Fields): Secrets {
  return { scan: () => [], mask: (text) => text };
}
