import type { Effect, Write } from '../../core/effect.ts';
import { readText, statOf } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';

/** A change to a larger file, such as a line added to a log, is judged by the added text alone. */
const WHOLE_FILE_BYTES = 32 * MEGABYTE;

interface Change {
  before(): string;
  /** The file's whole new text if `isWhole`, and otherwise what is known to go into it. */
  after: string;
  isWhole: boolean;
}

export function isTextWrite(effect: Effect): effect is Write {
  return effect.kind === 'write' && effect.how === 'text';
}

export function changeOf(write: Write): Change {
  const isLarge = (statOf(write.path)?.size ?? 0) > WHOLE_FILE_BYTES;
  const whole = isLarge ? undefined : write.after?.();
  return {
    before: () => (isLarge ? '' : (readText(write.path) ?? '')),
    after: whole ?? write.added ?? '',
    isWhole: whole !== undefined,
  };
}
