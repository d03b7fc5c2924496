import { isKnown } from './names.ts';
import type { Repository } from './repository.ts';
import { EMPTY_TIP, type Tip } from './tips.ts';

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
export function storedHead(repo: Repository): string | undefined {
  return storedRefs(repo).find((ref) => ref.isCurrent)?.name ?? repo.lines(['symbolic-ref', '-q', 'HEAD'])[0];
}

/** What any revision reaches; nothing, if it is unknown to Belay or to git. */
export function storedTip(repo: Repository, revision: string): Tip {
  const [id = ''] = isKnown(revision) ? repo.lines(['rev-parse', '-q', '--verify', '--end-of-options', revision]) : [];
  return /^[\da-f]+$/.test(id) ? { revisions: [id], planned: [] } : EMPTY_TIP;
}
