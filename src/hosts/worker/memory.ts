import { runInNewContext } from 'node:vm';
import { MEGABYTE } from '../../lib/limits.ts';
import { lazy } from '../../lib/memoize.ts';

// On the command line, any V8 flag makes Node compile its own modules anew, which slows the worker's start by a tenth.

/** A heap that grows slowly, at no cost in speed. */
const FLAGS = '--semi-space-growth-factor=1 --heap-growing-percent=20 --expose-gc';
const DEFAULT_FLAGS = '--semi-space-growth-factor=2 --heap-growing-percent=0 --no-expose-gc';
const USUAL_BYTES = 74 * MEGABYTE;
/** A large project needs more than the usual, and collecting takes as long as ten calls. So it waits for this much growth. */
const GROWTH_BYTES = 8 * MEGABYTE;

/** The least memory that the process has held since the last collection. */
let leastBytes = 0;

export const limitHeap = lazy(() => {
  // Loading this takes as long as an event.
  const { setFlagsFromString }: typeof import('node:v8') = require('node:v8');
  setFlagsFromString(FLAGS);
  // The compiled code is stored at the exit, and V8 takes it back only under the same flags.
  process.prependListener('exit', () => setFlagsFromString(DEFAULT_FLAGS));
});

const collector = lazy((): (() => void) => runInNewContext('gc'));

/** V8 collects only when it needs room, so an idle worker would hold on to a large event. */
export function giveBackMemory(): void {
  const bytes = process.memoryUsage.rss();
  leastBytes = Math.min(leastBytes, bytes);
  if (bytes < Math.max(USUAL_BYTES, leastBytes + GROWTH_BYTES)) return;
  // V8 also keeps the last text in which a pattern matched.
  /^/.test('');
  collector()();
  // Buffers are freed by the collection after the one that finds them.
  collector()();
  leastBytes = process.memoryUsage.rss();
}
