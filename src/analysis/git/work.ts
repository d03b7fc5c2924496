import type { Commit, FileRemoval, FileWrite, Restore, Stage, Stash, Step, Unstash } from '../../lib/git/actions.ts';
import { ignoredBy } from '../../lib/git/ignore.ts';
import type { FileText } from '../../lib/git/patch.ts';
import { isUnder, pathIn } from '../../lib/git/pathspec.ts';
import { itemsOf } from '../../lib/git/query.ts';
import type { Repository } from '../../lib/git/repository.ts';
import { isInTree, stashedTexts } from '../../lib/git/stashes.ts';
import { isConflict, STAGE_SCOPES, type StageScope, type StatusEntry } from '../../lib/git/status.ts';

/**
 * A file's content, by where it is now: in the commit that a reset goes back to, in HEAD, the index, the working tree,
 * a stash that the command applies, or the command line.
 */
type Version = 'older' | 'committed' | 'staged' | 'edited' | 'stashed' | 'deleted' | FileWrite;

export interface WorkFile {
  path: string;
  head: Version;
  index: Version;
  tree: Version;
  /** Whether the file is tracked, untracked or ignored. */
  status: StageScope;
  conflicted: boolean;
  /** Whether git knows nothing of the file as things are on disk. */
  isNew: boolean;
  /** Whether the index on disk holds a change to it. */
  isStaged: boolean;
  /** Whether that change is to add it. */
  isAdded: boolean;
}

function fileOf({ path, code }: StatusEntry): WorkFile {
  const status = code === '??' ? 'untracked' : code === '!!' ? 'ignored' : 'tracked';
  const isNew = status !== 'tracked';
  const conflicted = isConflict(code);
  const index = isNew || conflicted || code[0] === ' ' ? 'committed' : code[0] === 'D' ? 'deleted' : 'staged';
  const tree = conflicted ? 'edited' : code[1] === ' ' ? index : code[1] === 'D' ? 'deleted' : 'edited';
  const [isStaged, isAdded] = [index !== 'committed', code[0] === 'A'];
  return { path, head: 'committed', index, tree, status, conflicted, isNew, isStaged, isAdded };
}

/** The uncommitted work in a working tree, in a form that can be changed without touching the disk. */
export class Work {
  private readonly byPath = new Map<string, WorkFile>();
  /** Newest first: what the command has stashed, then the places that older entries have on disk. */
  readonly stashes: (WorkFile[] | number)[] = [];
  /** Entries whose changes are back in the working tree. */
  private readonly applied = new Set<WorkFile[] | number>();
  /** Tracked files that the command moves, by absolute path. Their changes stay under the old name. */
  readonly renamed = new Set<string>();
  /** The changes that the command brings back from older stashes. */
  readonly unstashed: FileText[] = [];
  /** The revision on disk that changes are measured from. */
  base = 'HEAD';
  private stashesSeen = 0;
  private hasCommitted = false;

  constructor(
    private readonly repo: Repository,
    entries: readonly StatusEntry[],
  ) {
    // After `git rm --cached`, a file is listed twice: as deleted, then as untracked.
    for (const file of entries.map(fileOf)) {
      this.byPath.set(file.path, this.byPath.has(file.path) ? { ...file, index: 'deleted', isStaged: true } : file);
    }
  }

  get files(): WorkFile[] {
    return [...this.byPath.values()];
  }

  /** The versions of a file that neither a commit nor a stash holds. */
  unsavedVersions({ path, head, index, tree }: WorkFile): Version[] {
    const isIn = (stash: WorkFile[] | number, version: Version): boolean =>
      typeof stash === 'number'
        ? version === 'stashed' && this.applied.has(stash)
        : stash.some((copy) => copy.path === path && (copy.index === version || copy.tree === version));
    const changed = [index, tree].filter((version) => version !== head && version !== 'deleted');
    return changed.filter((version) => !this.stashes.some((stash) => isIn(stash, version)));
  }

  /** Whether the working tree has all the changes of a stash, so that dropping it loses nothing. */
  holds(stash: WorkFile[] | number): boolean {
    if (typeof stash !== 'number') return stash.every(({ path, tree }) => this.fileAt(path).tree === tree);
    if (!this.applied.has(stash)) return isInTree(this.repo, stash);
    return stashedTexts(this.repo, stash).every(
      ({ path }) => this.fileAt(pathIn(this.repo.root, path)).tree === 'stashed',
    );
  }

  private reachedBy({ paths, takes }: Pick<Stage, 'paths' | 'takes'>): WorkFile[] {
    return this.files.filter(
      (file) => STAGE_SCOPES.indexOf(file.status) <= STAGE_SCOPES.indexOf(takes) && paths(file.path),
    );
  }

  stashAt(place: number): WorkFile[] | number {
    while (this.stashes.length <= place) this.stashes.push(this.stashesSeen++);
    return this.stashes[place] ?? place;
  }

  apply(step: Step): void {
    if (step.kind === 'write') this.write(step);
    else if (step.kind === 'remove') this.remove(step);
    else if (step.kind === 'stage') this.stage(step);
    else if (step.kind === 'restore') this.restore(step);
    else if (step.kind === 'stash') this.stash(step);
    else if (step.kind === 'unstash') this.unstash(step);
    else if (step.kind === 'commit') this.commit(step);
    else if (step.kind === 'set-ref' && step.ref === 'HEAD' && step.to && !step.abandons) this.rewind(step.to);
  }

  /** Moves HEAD back as `git reset --soft` does, so that the changes since are uncommitted again. */
  rewind(revision: string): void {
    if (this.hasCommitted) return;
    const changed = this.repo.ask(['diff-tree', '-r', '-z', '--name-only', '--end-of-options', revision, 'HEAD', '--']);
    if (changed) this.base = revision;
    for (const path of itemsOf(changed)) this.fileAt(path).head = 'older';
  }

  private commit({ only }: Commit): void {
    this.hasCommitted = true;
    for (const file of this.files) if (only?.(file.path) ?? true) file.head = file.index;
  }

  private fileAt(path: string): WorkFile {
    const file = this.byPath.get(path) ?? fileOf({ path, code: '  ' });
    this.byPath.set(path, file);
    return file;
  }

  private write(write: FileWrite): void {
    const path = pathIn(this.repo.root, write.path);
    const isIgnored = ignoredBy(path, write.added);
    for (const file of isIgnored ? this.files : []) {
      if (file.status === 'untracked' && isIgnored?.(file.path)) file.status = 'ignored';
    }
    this.fileAt(path).tree = write;
  }

  private remove({ path, movedTo }: FileRemoval): void {
    const gone = pathIn(this.repo.root, path);
    const single = this.byPath.get(gone);
    if (single && movedTo && !single.isNew) this.renamed.add(path);
    else for (const file of this.files) if (isUnder(file.path, gone)) file.tree = 'deleted';
  }

  private stage(stage: Stage): void {
    for (const file of this.reachedBy(stage)) {
      Object.assign(file, { status: 'tracked', conflicted: false, index: stage.intentOnly ? file.index : file.tree });
    }
  }

  private restore({ paths, from, to }: Restore): void {
    for (const file of this.reachedBy({ paths, takes: 'tracked' })) {
      const version = from === 'index' ? file.index : file.head;
      if (to !== 'index') file.tree = version;
      if (to !== 'tree') file.index = version;
      if (to === 'index' && (file.isNew || file.isAdded) && version === 'committed') file.status = 'untracked';
    }
  }

  private stash(stash: Stash): void {
    const changed = this.reachedBy(stash).filter((file) => file.tree !== file.head || file.index !== file.head);
    if (changed.length > 0) this.stashes.unshift(changed.map((file) => ({ ...file })));
    for (const file of changed) {
      if (!stash.keepsIndex) file.index = file.head;
      file.tree = file.index;
    }
  }

  private unstash({ entry, applies, drops }: Unstash): void {
    if (entry === 'all') return;
    const stash = this.stashAt(entry);
    if (drops) this.stashes.splice(entry, 1);
    if (!applies) return;
    this.applied.add(stash);
    if (typeof stash !== 'number') {
      for (const { path, tree } of stash) this.fileAt(path).tree = tree;
      return;
    }
    for (const text of stashedTexts(this.repo, stash)) {
      this.unstashed.push(text);
      this.fileAt(pathIn(this.repo.root, text.path)).tree = 'stashed';
    }
  }
}
