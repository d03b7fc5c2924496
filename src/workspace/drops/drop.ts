import type { Dropped } from '../history/step.ts';

/** Commits or a stash that a call would leave without a ref. `range` selects them, as the input of `rev-list --stdin`. */
export type Drop = Omit<Dropped, 'pack'> & { range: string };
