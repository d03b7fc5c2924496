import type { Run } from '../core/effect.ts';

/** These start other commands, and succeed whether or not those do. */
const HIDES_STATUS = /^(find|tmux|screen|watch|setsid|[gmn]?awk|node|deno|(python|pypy|perl|ruby|php)[\d.]*)$/;

/**
 * The runs that must have succeeded for the walk to be where it is, with a status of success. Each run joins them when it
 * ends, and leaves when the shell goes on without regard to its status.
 */
export class PassedRuns {
  private readonly runs: Run[] = [];

  /** The present state, to which `forgetSince` goes back. */
  mark(): number {
    return this.runs.length;
  }

  forgetSince(mark: number): void {
    this.runs.splice(mark);
  }

  /** Walks commands whose status is ignored. */
  ignoring<T>(walk: () => T): T {
    const mark = this.mark();
    const result = walk();
    this.forgetSince(mark);
    return result;
  }

  /** Walks what a run does, which may start other runs. */
  during<T>(run: Run, walk: () => T): T {
    const result = HIDES_STATUS.test(run.program) ? this.ignoring(walk) : walk();
    this.runs.push(run);
    return result;
  }

  list(): Run[] {
    return [...this.runs];
  }

  /** At the end of the call. */
  close(): void {
    for (const run of this.runs) run.decidesStatus = true;
  }
}
