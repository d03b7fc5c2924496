import { foldSpelling } from '../../lib/paths/spelling.ts';
import { movesOf } from './moves.ts';
import type { Change, Move, Step } from './step.ts';

/** The step of an undo or a redo. */
export interface Restore extends Step {
  tool: 'undo' | 'redo';
  undoes: string[];
  /** It was limited to some paths, so the other changes of its calls still wait to be undone. */
  partial?: true;
  /** Recorded before the first file is touched, and cleared after the last. */
  interrupted?: true;
}

export const isRestore = (step: Step): step is Restore => step.undoes !== undefined;

/** A change that no undo has taken back. */
export interface OpenChange extends Change {
  step: Step;
  /** It may be the user's. */
  uncertain: boolean;
}

/** Which steps are in effect, after all the undos and redos so far. */
export class Timeline {
  /** Oldest first. */
  readonly calls: Step[];
  /** Those that no redo has reversed, newest first. */
  readonly restores: Restore[] = [];
  private readonly undoneBy = new Map<string, { partial: boolean; paths: Set<string>; moves: Move[] }[]>();

  constructor(readonly steps: readonly Step[]) {
    this.calls = steps.filter((step) => !isRestore(step));
    for (const restore of steps.filter(isRestore).reverse()) {
      const redos = this.undoneBy.get(restore.id) ?? [];
      const isPartial = restore.partial || redos.length > 0;
      const paths = new Set(this.openChanges(restore).map(({ path }) => foldSpelling(path)));
      const moves = this.openMoves(restore);
      const isReversed = restore.undoes.length === 0 || redos.some(({ partial }) => !partial);
      if (isReversed || (isPartial && paths.size + moves.length === 0)) continue;
      this.restores.push(restore);
      const undo = { partial: isPartial, paths, moves };
      for (const id of restore.undoes) this.undoneBy.set(id, [...(this.undoneBy.get(id) ?? []), undo]);
    }
  }

  openChanges(step: Step): OpenChange[] {
    const undos = this.undoneBy.get(step.id) ?? [];
    return [
      ...step.changes.map((change) => ({ ...change, step, uncertain: false })),
      ...(step.uncertain ?? []).map((change) => ({ ...change, step, uncertain: true })),
    ].filter(({ path }) => !undos.some(({ paths }) => paths.has(foldSpelling(path))));
  }

  /** The moves that no undo has taken back. */
  openMoves(step: Step): Move[] {
    if (this.isUndone(step)) return [];
    const done = new Set(this.undoneBy.get(step.id)?.flatMap(({ moves }) => moves.map(({ from }) => from)));
    return movesOf(step).filter(({ to }) => !done.has(to));
  }

  /** Whether the step was undone as a whole, though some of its files may have been left. */
  isUndone(step: Step): boolean {
    return !!this.undoneBy.get(step.id)?.some(({ partial }) => !partial);
  }

  /** Whether a plain undo would stop at a call. It goes past one that was undone but for some files that were left. */
  isInEffect(step: Step): boolean {
    if (this.isUndone(step)) return false;
    if (step.dropped || step.git) return true;
    if (step.changes.length === 0 && (step.moves ? this.openMoves(step).length > 0 : step.folders)) return true;
    // A call that the user cut short is the likeliest to be meant, so undo must not silently take an earlier one.
    return this.openChanges(step).some(({ uncertain }) => !uncertain || step.unfinished) || !!step.missing?.length;
  }

  lastCall(): Step | undefined {
    return this.calls.findLast((step) => this.isInEffect(step));
  }

  turnOf({ id, session, turn }: Step): Step[] {
    return this.calls.filter((step) => (turn ? step.session === session && step.turn === turn : step.id === id));
  }
}
