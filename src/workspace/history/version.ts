/** A clean tracked file's place in git. */
export interface GitSource {
  /** The top of the working tree. */
  repository: string;
  commit: string;
  blob: string;
}

/**
 * Why a file has no copy: too large, past what one snapshot may copy, closed to this user, a device or
 * socket, or undo is off.
 */
export type Unsaved = 'size' | 'limit' | 'unreadable' | 'special' | 'off';

/** What is at a path at one moment. A folder counts as `absent`: only the files in it have versions. */
export type Version =
  | { kind: 'absent' }
  /** `hash` is the SHA-256 of the bytes. Where the store has no copy, `git` may say where there is one. */
  | { kind: 'file'; hash: string; size: number; mode: number; git?: GitSource }
  | { kind: 'link'; target: string }
  /** `stamp` changes whenever the file does. */
  | { kind: 'unsaved'; why: Unsaved; size: number; stamp: string };

export const ABSENT: Version = { kind: 'absent' };

function identityOf(version: Version): string {
  switch (version.kind) {
    case 'absent':
      return '';
    case 'file':
      return `${version.hash} ${version.mode}`;
    case 'link':
      return version.target;
    case 'unsaved':
      return version.stamp;
  }
}

export function isSameVersion(one: Version, other: Version): boolean {
  return one.kind === other.kind && identityOf(one) === identityOf(other);
}
