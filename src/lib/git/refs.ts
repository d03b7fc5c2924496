import { branchIn, fullNames, HEADS, isKnown, REMOTES } from './names.ts';
import type { Repository } from './repository.ts';
import { ancestorOf, EMPTY_TIP, joined, type Tip } from './tips.ts';

interface StoredRef {
  name: string;
  id: string;
  /** The ref that a symbolic one, such as `refs/remotes/origin/HEAD`, points to. */
  target: string;
  isCurrent: boolean;
}

export function storedRefs(repo: Repository): StoredRef[] {
  return repo.lines(['for-each-ref', '--format=%(refname)%09%(objectname)%09%(symref)%09%(HEAD)']).map((line) => {
    const [name = '', id = '', target = '', mark] = line.split('\t');
    return { name, id, target, isCurrent: mark === '*' };
  });
}

/** The full name of the branch that is checked out, even before its first commit. Undefined on a detached HEAD. */
function storedHead(repo: Repository): string | undefined {
  return storedRefs(repo).find((ref) => ref.isCurrent)?.name ?? repo.lines(['symbolic-ref', '-q', 'HEAD'])[0];
}

/** What any revision reaches; nothing, if it is unknown to Belay or to git. */
function storedTip(repo: Repository, revision: string): Tip {
  const [id = ''] = isKnown(revision) ? repo.lines(['rev-parse', '-q', '--verify', '--end-of-options', revision]) : [];
  return /^[\da-f]+$/.test(id) ? { revisions: [id], planned: [] } : EMPTY_TIP;
}

interface Head {
  /** A branch's full name; for a detached HEAD, a name that no real ref has. */
  ref: string;
  previous?: string;
  /** Where HEAD is if a switch that may have been skipped was skipped. */
  otherwise: string[];
}

export interface Upstream {
  remote: string;
  /** The branch's full name on the remote. */
  ref: string;
}

/** A repository's refs and the HEADs of its worktrees, in a form that can be changed without touching the disk. */
export class Refs {
  private constructor(
    readonly tips: Map<string, Tip>,
    /** Upstreams that the line has set or unset, by branch. The others are in the configuration. */
    readonly upstreams = new Map<string, Upstream | undefined>(),
    /** Full names of the branches that the line has made. */
    readonly created = new Set<string>(),
    readonly heads = new Map<Repository, Readonly<Head>>(),
  ) {}

  static storedIn(repo: Repository): Refs {
    const direct = storedRefs(repo).filter(({ target }) => !target);
    return new Refs(new Map(direct.map(({ name, id }) => [name, { revisions: [id], planned: [] }])));
  }

  copy(): Refs {
    return new Refs(new Map(this.tips), new Map(this.upstreams), new Set(this.created), new Map(this.heads));
  }

  headOf(repo: Repository): Readonly<Head> {
    const known = this.heads.get(repo);
    if (known) return known;
    const stored = repo.madeBy ? undefined : storedHead(repo);
    const head = { ref: stored ?? this.detach(repo, repo.madeBy ? EMPTY_TIP : storedTip(repo, 'HEAD')), otherwise: [] };
    this.heads.set(repo, head);
    return head;
  }

  branchOf(repo: Repository): string | undefined {
    return branchIn(this.headOf(repo).ref);
  }

  /** Gives a worktree's detached HEAD a tip, and returns the name that it is kept under. */
  detach(repo: Repository, tip: Tip): string {
    const name = `HEAD of ${repo.root}`;
    this.tips.set(name, tip);
    return name;
  }

  /** The full name of the ref that a name stands for. */
  find(name: string, repo: Repository): string | undefined {
    if (name === 'HEAD' || name === '@') return this.headOf(repo).ref;
    if (name !== '-' && name !== '@{-1}') return fullNames(name).find((full) => this.tips.has(full));
    return this.headOf(repo).previous ?? repo.lines(['rev-parse', '--symbolic-full-name', '@{-1}'])[0];
  }

  /** A remote's branch of this name, from which `git switch` would make a local one. */
  findOnRemote(branch: string): string | undefined {
    return this.namesUnder(REMOTES).find((name) => name.split('/').slice(3).join('/') === branch);
  }

  namesUnder(prefix: string): string[] {
    return [...this.tips.keys()].filter((name) => name.startsWith(prefix));
  }

  tipOf(revision: string, repo: Repository): Tip {
    const [steps = '', count] = /~(\d*)$|\^$/.exec(revision) ?? [];
    if (steps) return ancestorOf(this.tipOf(revision.slice(0, -steps.length), repo), Number(count || 1));
    const ref = this.find(revision, repo);
    if (ref) return this.tips.get(ref) ?? EMPTY_TIP;
    const ofBranch = /^(?:HEAD)?(@\{(?:u|upstream|push)\})$/.exec(revision)?.[1];
    return storedTip(repo, ofBranch ? `${this.branchOf(repo)}${ofBranch}` : revision);
  }

  /** All that the refs with a prefix reach. */
  reach(prefix = ''): Tip {
    return joined(this.namesUnder(prefix).map((name) => this.tips.get(name) ?? EMPTY_TIP));
  }

  hasBranch(branch: string): boolean {
    return this.tips.has(HEADS + branch);
  }
}
