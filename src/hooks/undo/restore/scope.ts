import { isInside } from '../../../lib/files.ts';
import { upwardFrom } from '../../../lib/folders.ts';
import { foldSpelling } from '../../../lib/paths/spelling.ts';
import { followed } from '../../../workspace/history/moves.ts';
import type { Move } from '../../../workspace/history/step.ts';

/** Some files and folders, under all the paths that they have had. */
export class Scope {
  private readonly paths = new Map<string, string>();

  constructor(paths: Iterable<string>) {
    for (const path of paths) this.paths.set(foldSpelling(path), path);
  }

  list(): string[] {
    return [...this.paths.values()];
  }

  has(path: string): boolean {
    return [...upwardFrom(foldSpelling(path))].some((each) => this.paths.has(each));
  }

  /** A move, or where only some of a folder's contents are in scope, the moves of those. */
  shareOf(move: Move): Move[] {
    const { from, to, fileId } = move;
    if (this.has(from) || this.has(to)) return [move];
    // A move without an id was found by comparing files, and so is no folder's.
    const inner = fileId ? this.list().filter((path) => isInside(path, from) || isInside(path, to)) : [];
    const origins = new Set(inner.map((path) => followed(path, to, from)));
    return [...origins].map((origin) => ({ from: origin, to: followed(origin, from, to) }));
  }

  /** Adds the other ends of the moves, which are in their order, both into the past and into the present. */
  follow(moves: readonly Move[]): this {
    for (const move of [...moves.toReversed(), ...moves])
      for (const path of this.shareOf(move).flatMap(({ from, to }) => [from, to]))
        this.paths.set(foldSpelling(path), path);
    return this;
  }
}
