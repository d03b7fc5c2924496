import type { ToolCall } from '../core/call.ts';
import type { Effect, Write } from '../core/effect.ts';
import { readText, statOf } from '../lib/files.ts';
import { MEGABYTE } from '../lib/limits.ts';
import { memoize } from '../lib/memoize.ts';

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

/** For each write that the call goes on to append to, the last of those appends, whose text starts with this one's. */
export const lastAppendsOf = memoize((call: ToolCall): Map<Write, Write> => {
  const [lastByWrite, lastByPath] = [new Map<Write, Write>(), new Map<string, Write>()];
  for (const write of call.effects().toReversed()) {
    if (write.kind !== 'write') continue;
    const last = lastByPath.get(write.path);
    if (last) lastByWrite.set(write, last);
    if (write.appends && write.how === 'text') lastByPath.set(write.path, last ?? write);
    else lastByPath.delete(write.path);
  }
  return lastByWrite;
});

export function changeOf(write: Write): Change {
  const isLarge = (statOf(write.path)?.size ?? 0) > WHOLE_FILE_BYTES;
  const whole = isLarge ? undefined : write.after?.();
  return {
    before: () => (isLarge ? '' : (readText(write.path) ?? '')),
    after: whole ?? write.added ?? '',
    isWhole: whole !== undefined,
  };
}
