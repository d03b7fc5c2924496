import { readBytes } from '../../lib/files.ts';
import { lazy } from '../../lib/memoize.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Change, Step } from '../history/step.ts';
import { isSameVersion, type Version } from '../history/version.ts';
import { hashOf } from '../store/objects.ts';
import type { Store } from '../store/store.ts';
import { type Content, isCheckoutOf } from './blobs.ts';

/** A version that a step left. */
interface Left {
  version: Version;
  time: number;
  isOwn: boolean;
}

interface Facts {
  store: Store;
  /** All sessions' steps since the prompt, oldest first. */
  steps: Step[];
  isOwnStep(step: Step): boolean;
  /** What HEAD holds at a path, and then what it held earlier in the turn. */
  committed(path: string): Content[];
  /** Paths into which the user's commits and stashes may have been unpacked. */
  usersPaths: Set<string>;
}

const sizeOf = (version: Version): number => ('size' in version ? version.size : version.kind === 'link' ? 0 : -1);

function linesOf(bytes: Buffer | undefined): Set<string> {
  const lines = (bytes?.toString('latin1').split('\n') ?? []).map((line) => line.trim());
  return new Set(lines.filter((line) => /[\w\x80-\xff]/.test(line)));
}

/** Follows a turn's steps, to tell the versions that hold only the agent's work from those that may hold the user's. */
export class FileAuthors {
  private readonly histories = new Map<string, Left[]>();
  /** The changes that calls made to the user's uncommitted files. */
  private readonly displaced: Change[] = [];
  private readonly displacedHashes = new Set<string>();
  /** The steps that took content out of such a file, and may have put it into whatever they wrote. */
  readonly carriers = new Set<string>();

  constructor(private readonly facts: Facts) {
    for (const step of facts.steps) this.follow(step);
  }

  private startsOwn({ path, before }: Change): boolean {
    if (this.facts.usersPaths.has(path)) return false;
    const last = this.histories.get(path)?.at(-1);
    if (last ? last.isOwn && isSameVersion(last.version, before) : before.kind === 'absent') return true;
    if (before.kind === 'absent') return false;
    return (
      (before.kind === 'file' && !!before.git) || this.facts.committed(path).some((each) => isCheckoutOf(each, before))
    );
  }

  /** A change in doubt holds nothing new if it only removes the file, or returns it to a version that is known. */
  private mayBeUsersSave({ path, after, inDoubt }: Change): boolean {
    if (!inDoubt || after.kind === 'absent') return false;
    const isEarlierOwn = this.histories.get(path)?.some(({ isOwn, version }) => isOwn && isSameVersion(version, after));
    return !isEarlierOwn && !this.facts.committed(path).some((each) => isCheckoutOf(each, after));
  }

  /** Whether some content in git may be what the user saved during a call. */
  isInDoubt(content: Content, stepId: string): boolean {
    const changes = this.facts.steps.find(({ id }) => id === stepId)?.changes ?? [];
    return changes.some(
      ({ path, after, inDoubt }) => inDoubt && path === content.path && !!content.bytes && isCheckoutOf(content, after),
    );
  }

  private follow(step: Step): void {
    const users = new Set(step.changes.filter((change) => !this.startsOwn(change)));
    for (const change of users) {
      const { before, after } = change;
      if (sizeOf(after) < sizeOf(before)) this.carriers.add(step.id);
      if (before.kind === 'file' && before.size > 0) this.displacedHashes.add(before.hash);
      this.displaced.push(change);
    }
    const isOwnStep = this.facts.isOwnStep(step) && !this.carriers.has(step.id);
    const add = ({ path, after }: Change, isOwn: boolean): void => {
      const isCopy = after.kind === 'file' && this.displacedHashes.has(after.hash);
      const left = { version: after, time: step.time, isOwn: isOwn && !isCopy };
      this.histories.set(path, [...(this.histories.get(path) ?? []), left]);
    };
    for (const change of step.changes) add(change, isOwnStep && !users.has(change) && !this.mayBeUsersSave(change));
    for (const change of step.uncertain ?? []) add(change, false);
  }

  /** The user's uncommitted lines in each file that a call changed, and those of them that the file has lost. */
  private readonly usersLines = lazy(() =>
    this.displaced.flatMap(({ path, before }) => {
      if (before.kind !== 'file') return [];
      const bytes = this.facts.store.read(before);
      if (!bytes) throw new Error(`the copy of ${path} is gone`);
      const committed = linesOf(this.facts.committed(path)[0]?.bytes);
      const present = linesOf(orUndefined(() => readBytes(path)));
      const all = [...linesOf(bytes)].filter((line) => !committed.has(line));
      return { path, all, lost: all.filter((line) => !present.has(line)) };
    }),
  );

  /** Whether some bytes at a path may be what is left of the user's work. An archive cannot be looked into. */
  mayHoldUsersWork(path: string, bytes: Buffer): boolean {
    if (this.displaced.length === 0) return false;
    if (this.displacedHashes.has(hashOf(bytes))) return true;
    const lines = linesOf(bytes);
    const isFound = bytes.includes(0) ? () => true : (line: string) => lines.has(line);
    return this.usersLines().some((each) => (each.path === path ? each.all : each.lost).some(isFound));
  }

  hasChanged(path: string): boolean {
    return this.histories.has(path);
  }

  /** Whether the last step before `time` left this version, with nothing of the user's in it. */
  isOwn(path: string, version: Version, time = Number.POSITIVE_INFINITY): boolean {
    const last = this.histories.get(path)?.findLast((left) => left.time < time);
    return !!last?.isOwn && isSameVersion(last.version, version);
  }

  /** The agent's own version of which some content in git is a copy. */
  ownVersionOf(content: Content): Version | undefined {
    return this.histories.get(content.path)?.find(({ isOwn, version }) => isOwn && isCheckoutOf(content, version))
      ?.version;
  }
}
