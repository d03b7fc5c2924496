import type { Arg, Read } from '../core/effect.ts';
import { LIMITS } from './limits.ts';
import type { Invocation, Output } from './program.ts';
import { unknown } from './values.ts';

type Recorder = Pick<Invocation, 'earlier' | 'emit' | 'pathOf'>;

interface Sample {
  output: Output;
  /** What the body did, with the item left out. Undefined if it does more than start programs and read. */
  pattern: string | undefined;
  readsOfItem: Read[];
}

function sampleOf(item: Arg, { earlier, pathOf }: Recorder, body: (item: Arg) => Output): Sample {
  const [start, path] = [earlier.length, pathOf(item)];
  const output = body({ ...item, predicted: true });
  const effects = earlier.slice(start);

  const steps = effects.map((effect) => {
    if (effect.kind === 'run') return `${effect.program} ${effect.cwd}`;
    return effect.kind === 'read' ? (effect.path === path ? 'item' : effect.path) : undefined;
  });
  return {
    output,
    pattern: steps.includes(undefined) ? undefined : steps.join('\n'),
    readsOfItem: effects.filter((effect): effect is Read => effect.kind === 'read' && effect.path === path),
  };
}

/** The same read of another file. Where the content goes is settled only later, by the rest of the command. */
class RepeatedRead implements Read {
  readonly kind = 'read';

  constructor(
    readonly path: string,
    private readonly original: Read,
  ) {}

  get to(): Read['to'] {
    return this.original.to;
  }
}

/**
 * Judges the body of a loop over very many files once. If the first, middle and last item all only start the same
 * programs and read, each item gets those reads without a walk of its own. `body` must take every branch.
 * Returns undefined where each item has to be walked after all.
 */
export function onceForLongList(
  items: readonly Arg[],
  recorder: Recorder,
  body: (item: Arg) => Output,
): Output[] | undefined {
  if (items.length <= LIMITS.exactItems || items.some(({ known }) => !known)) return undefined;
  const samples: Sample[] = [];
  for (const index of [0, items.length >> 1, items.length - 1]) {
    const sample = sampleOf(items[index] as Arg, recorder, body);
    samples.push(sample);
    if (sample.pattern === undefined || sample.pattern !== samples[0]?.pattern) return undefined;
  }
  for (const original of samples[0]?.readsOfItem ?? []) {
    for (const item of items) recorder.emit(new RepeatedRead(recorder.pathOf(item) ?? original.path, original));
  }
  // The items that were not walked leave the output, and any variable that collects them, unknown.
  return [...samples.map(({ output }) => output), body(unknown('$item')), {}];
}
