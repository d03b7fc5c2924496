/** A clean tracked file's place in git. */
export interface GitSource {
  /** The top of the working tree. */
  repository: string;
  /** The git folder, under whose name its history is kept. */
  commonDir?: string;
  commit: string;
  blob: string;
}

/** Why something has no copy. */
export type Unsaved =
  /** It is over the limit for one file. */
  | 'size'
  /** It is past what one call may copy, or the store has no room. */
  | 'limit'
  /** The disk is nearly full. */
  | 'space'
  /** Its content is in the cloud only. */
  | 'cloud'
  | 'unreadable'
  /** A device or a socket. */
  | 'special'
  /** Undo is off. */
  | 'off'
  /** A whole folder, which holds too many files. */
  | 'crowded'
  /** A whole folder or a large file, which a build or an install makes again. */
  | 'reproducible';

/** What is at a path at one moment. A folder counts as `absent`, unless it stands for all its unsaved files. */
export type Version =
  | { kind: 'absent' }
  /**
   * `hash` is the SHA-256 of the bytes. Where the store has no copy, `git` may say where there is one. A larger file has
   * a `stamp` too, by which it is known where another look had no room or time to read it.
   */
  | { kind: 'file'; hash: string; size: number; mode: number; git?: GitSource; stamp?: string }
  | { kind: 'link'; target: string }
  /** `stamp` is that of `stampOf`, or for a file that only git holds, the blob's id. */
  | { kind: 'unsaved'; why: Unsaved; size: number; stamp: string };

export const isWholeFolder = (why: Unsaved): boolean => why === 'crowded' || why === 'reproducible';

export const ABSENT: Version = { kind: 'absent' };

/** A rename or a new link changes a stamp's last part, the change time, and leaves the content. */
export const withoutChangeTime = (stamp: string): string => stamp.split(' ', 3).join(' ');

function identityOf(version: Version): string {
  switch (version.kind) {
    case 'absent':
      return '';
    case 'file':
      return `${version.hash} ${version.mode}`;
    case 'link':
      return version.target;
    case 'unsaved':
      return withoutChangeTime(version.stamp);
  }
}

export function isSameVersion(one: Version, other: Version): boolean {
  if (one.kind === other.kind) return identityOf(one) === identityOf(other);
  const [first, second] = [one, other].map((each) => 'stamp' in each && each.stamp && withoutChangeTime(each.stamp));
  return !!first && first === second;
}
