import { isAbsolute, join } from 'node:path';
import type { Arg } from '../../../core/effect.ts';
import type { GitAction, Site, Stage, Step } from '../../../lib/git/actions.ts';
import type { ConfigEntry } from '../../../lib/git/config.ts';
import { everything, isUnder, type Pathspec, pathIn, pathspecOf } from '../../../lib/git/pathspec.ts';
import { Repositories } from '../../../lib/git/repositories.ts';
import type { Repository } from '../../../lib/git/repository.ts';
import { submodulesOf } from '../../../lib/git/status.ts';
import { lazy } from '../../../lib/memoize.ts';
import { absolutePath, realPath } from '../../../lib/paths/paths.ts';
import type { Invocation, Output } from '../../program.ts';
import { literal, textsOf } from '../../values.ts';

/** What git's own options and variables say, before the name of the command. */
export interface Globals {
  cwd: string | undefined;
  settings: ConfigEntry[];
  gitDir?: string;
  workTree?: string;
}

/** Knows what one of git's commands does with its arguments. */
export type Command = (git: GitCall) => Output | undefined;

/** What the git commands of one line share. */
interface LineState {
  repositories?: Repositories;
  /** A line that looks up its branch, and switches depending on it, is taken to end up on that branch. */
  checksBranch?: boolean;
}

const newLineState = (): LineState => ({});

/** One git command, as its module sees it. */
export class GitCall {
  readonly cwd: string | undefined;

  constructor(
    readonly call: Invocation,
    readonly args: Arg[] = [],
    readonly globals: Globals = { cwd: call.cwd, settings: [] },
  ) {
    // Git resolves symbolic links in its working folder.
    this.cwd = globals.cwd && realPath(globals.cwd, call.place);
  }

  get line(): LineState {
    return this.call.shared(newLineState);
  }

  get repositories(): Repositories {
    this.line.repositories ??= new Repositories(this.call.place.env);
    return this.line.repositories;
  }

  get repo(): Repository {
    const { gitDir, workTree } = this.globals;
    const cwd = this.cwd ?? this.call.place.cwd;
    return gitDir ? this.repositories.named(gitDir, workTree ?? cwd) : this.repositories.around(cwd);
  }

  /** The repository, and the earlier steps of the command line. */
  site(): Site {
    const { earlier } = this.call;
    const certain = this.call.certain || this.line.checksBranch === true;
    const count = earlier.length;
    const steps = lazy((): Step[] =>
      earlier
        .slice(0, count)
        .filter((effect) => !effect.where)
        .filter((effect) => 'site' in effect || effect.kind === 'write' || effect.kind === 'remove'),
    );
    return { repo: this.repo, cwd: this.cwd, settings: this.globals.settings, certain, earlier: steps };
  }

  emit(...actions: GitAction[]): undefined {
    for (const action of actions) this.call.emit({ ...action, site: this.site() });
  }

  /** The same command, as if it ran in another folder. */
  in(cwd: string | undefined): GitCall {
    return new GitCall(this.call, this.args, { cwd, settings: [] });
  }

  /** Runs shell source as git does: from the top of the working tree, and handing its `-c` settings on. */
  runScript(source: string, args: Arg[] = []): Output {
    const variables = this.globals.settings.flatMap(([key, value], number) => [
      [`GIT_CONFIG_KEY_${number}`, key],
      [`GIT_CONFIG_VALUE_${number}`, value],
    ]);
    const nested = { cwd: this.cwd ? this.repo.root : null, env: Object.fromEntries(variables) };
    return this.call.runScript(args.length > 0 ? `${source} "$@"` : source, args, nested);
  }

  pathOf(arg: Arg): string | undefined {
    const from = this.cwd ?? (isAbsolute(arg.text) && this.call.place.cwd);
    return arg.known && from ? absolutePath(arg.text, from) : undefined;
  }

  /** An argument that names the same file for the shell, whatever `-C` said. */
  file(arg: Arg): Arg {
    const path = arg.text === '-' ? undefined : this.pathOf(arg);
    return path ? { ...arg, ...literal(path) } : arg;
  }

  /** The folders of the submodules that are checked out, and that the pathspecs name. */
  submodules(named: readonly Arg[] = []): string[] {
    const { repo } = this;
    return submodulesOf(repo)
      .filter(this.paths(named))
      .map((path) => join(repo.root, path));
  }

  /** Adds the files that pathspecs name to the index; with none, all files. */
  stage(args: readonly Arg[], how: Pick<Stage, 'takes' | 'intentOnly'>): undefined {
    const { root } = this.repo;
    const bound = (arg: Arg): string => pathIn(root, (!/^:|[*?[]/.test(arg.text) && this.pathOf(arg)) || root);
    const within = args.length > 0 ? args.map(bound).filter((path) => !isUnder(path, '..')) : [''];
    this.emit({ kind: 'stage', paths: this.paths(args), within, ...how });
  }

  /** A pathspec that could not be worked out may name any file. */
  paths(args: readonly Arg[]): Pathspec {
    const { cwd } = this;
    return cwd && args.every(({ known }) => known) ? pathspecOf(textsOf(args), cwd, this.repo.root) : everything;
  }
}
