import { lazy } from '../memoize.ts';
import { askGit, configIn, type GitFolder, type QueryOptions } from './query.ts';

interface Layout {
  /** The top of the working tree. */
  root: string;
  /** The git folder that holds the refs and the configuration, which worktrees share. */
  commonDir: string;
  /** Set when the command line itself makes the repository: around the files that are there, or with new ones. */
  madeBy?: 'init' | 'checkout';
}

/** One working tree and its repository, as they are on disk. It lasts for one call, and asks nothing twice. */
export class Repository {
  readonly root: string;
  readonly commonDir: string;
  readonly madeBy: Layout['madeBy'];
  readonly folder: GitFolder;
  readonly config = lazy(() => configIn(this.folder));
  private readonly answers = new Map<string, string | undefined>();

  constructor(layout: Layout, folder: GitFolder) {
    this.root = layout.root;
    this.commonDir = layout.commonDir;
    this.madeBy = layout.madeBy;
    this.folder = { ...folder, config: this.config };
  }

  ask(args: readonly string[], options?: QueryOptions): string | undefined {
    const key = JSON.stringify([args, options]);
    if (!this.answers.has(key)) this.answers.set(key, askGit(this.folder, args, options));
    return this.answers.get(key);
  }

  /** The lines of an answer; none when git has no answer. */
  lines(args: readonly string[], options?: QueryOptions): string[] {
    return (this.ask(args, options) ?? '').split('\n').filter(Boolean);
  }

  /** For a question whose failure must not be taken for an empty answer. */
  require(args: readonly string[], options?: QueryOptions): string {
    const answer = this.ask(args, options);
    if (answer === undefined) throw new Error(`git ${args[0]} failed in ${this.root}`);
    return answer;
  }
}
