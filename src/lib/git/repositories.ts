import { basename, dirname, join } from 'node:path';
import { isInside, statOf } from '../files.ts';
import { upwardFrom } from '../folders.ts';
import { checkoutOf } from './checkout.ts';
import { Repository } from './repository.ts';

/** The repositories that one call touches, those that it makes included. */
export class Repositories {
  private readonly known = new Map<string, Repository>();

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** The one that git would find from a folder. Outside any, it is an empty one at `top`, for which git has no answers. */
  around(folder: string, top = folder): Repository {
    const checkout = checkoutOf(folder);
    for (const above of upwardFrom(folder)) {
      const found = this.known.get(above);
      if (found && (found.madeBy || above === checkout?.root)) return found;
      if (above === checkout?.root) break;
    }
    const { root, commonDir } = checkout ?? { root: top, commonDir: top };
    return this.known.get(root) ?? this.keep(new Repository({ root, commonDir }, this.folderAt(root)));
  }

  /** The one that `--git-dir` and `--work-tree` name. */
  named(gitDir: string, root: string): Repository {
    if (basename(gitDir) === '.git' && isInside(root, dirname(gitDir))) return this.around(dirname(gitDir));
    const key = `${gitDir}\0${root}`;
    const folder = this.folderAt(root, { GIT_DIR: gitDir, GIT_WORK_TREE: root });
    return this.known.get(key) ?? this.keep(new Repository({ root, commonDir: gitDir }, folder), key);
  }

  /** One that `git init` or `git clone` would make. */
  create(root: string, madeBy: 'init' | 'checkout'): Repository {
    // A git folder that does not exist keeps git from answering for a repository further up.
    const commonDir = join(root, '.git', 'unborn');
    return this.keep(new Repository({ root, commonDir, madeBy }, this.folderAt(root, { GIT_DIR: commonDir })));
  }

  /** One that `git worktree add` would make. */
  addWorktree(root: string, { commonDir, folder }: Repository): Repository {
    return this.keep(new Repository({ root, commonDir, madeBy: 'checkout' }, folder));
  }

  private keep(repository: Repository, key = repository.root): Repository {
    this.known.set(key, repository);
    return repository;
  }

  private folderAt(root: string, env?: NodeJS.ProcessEnv): Repository['folder'] {
    const cwd = [...upwardFrom(root)].find((folder) => statOf(folder)?.isDirectory()) ?? root;
    return { cwd, env: { ...this.env, ...env } };
  }
}
