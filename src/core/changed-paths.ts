import { unique } from '../lib/values.ts';
import type { Effect } from './effect.ts';

/** The files and folders that a call names as ones to write, and to remove or move away. */
export function pathsChangedBy(effects: readonly Effect[]): { writes: string[]; removes: string[] } {
  const written = effects.flatMap((effect) => {
    if (effect.kind === 'remove') return effect.movedTo ?? [];
    return effect.kind === 'write' || effect.kind === 'checkout' ? effect.path : [];
  });
  const removed = effects.flatMap((effect) => (effect.kind === 'remove' ? effect.path : []));
  return { writes: unique(written), removes: unique(removed) };
}
