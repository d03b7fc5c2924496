import type { GitPaths, GitState, Position } from '../../lib/git/state.ts';
import { isSameVersion, type Version } from './version.ts';

export interface Change {
  /** Absolute, with the links in its folders followed. */
  path: string;
  before: Version;
  /** For comparing. The store need not hold its bytes: they are copied when something is about to change them. */
  after: Version;
  /** When `before` came to be, where that is known. */
  since?: number;
  /** When the file that held `before` was made. A move keeps that time, which tells a moved file from a new one. */
  bornAt?: number;
  /** The call names the file as one to make, and moves nothing. So the file is new, whatever its times say. */
  isNew?: true;
  /** See `wordsOf`. A later version with the same words is a formatter's, and belongs to this change. */
  words?: string;
  /** The call did not name the file, which was there before, so the user may have saved it meanwhile. */
  inDoubt?: true;
}

export const changesNothing = ({ before, after }: Change): boolean => isSameVersion(before, after);

export function verbOf({ before, after }: Change): string {
  if (before.kind === 'absent') return 'created';
  return after.kind === 'absent' ? 'removed' : 'changed';
}

/** A folder's permissions, which are absent where it is not there. */
export interface FolderChange {
  path: string;
  before?: number;
  after?: number;
}

/** A file or folder got another path. The files in it are among the step's changes too, as far as they are known. */
export interface Move {
  from: string;
  to: string;
  /** Of what was moved. It tells whether the move has taken place. */
  fileId?: string;
}

/** What a call did to git's state in one working tree. */
export type GitChange = GitPaths &
  (
    | {
        /** Its own git commands explain the change. Of the refs, the stash and the configuration, only what differs is here. */
        kind: 'changed';
        before: GitState;
        after: GitState;
        /** The commits that it made, unlike those that it fetched or moved to. */
        made: string[];
      }
    /** A script moved HEAD, or somebody did while the call ran. */
    | { kind: 'unexplained'; before: Position; after: Position }
    | { kind: 'removed'; before: Position }
  );

/** A commit that could no longer be read, so that the clean tracked files that a call changed are not known. */
export interface MissingCommit {
  repository: string;
  commit: string;
}

/** A stash, or the last of some commits, that a call left without a ref. */
export interface Dropped {
  kind: 'stash' | 'commit';
  commit: string;
  /** The branch that held it. */
  branch?: string;
  /** The repository's git folder. */
  commonDir: string;
  /** The hash of the copy: a git pack of the objects that no other ref held. */
  pack: string;
}

/** What one call, or one undo, did to files and to git's state. */
export interface Step {
  id: string;
  /** When its files were saved, in milliseconds since 1970. */
  time: number;
  /** Absent for an undo that the user ran. */
  session?: string;
  /** The same for all of a session's calls from one prompt to the next. */
  turn?: string;
  /** The agent's id for the call. */
  call?: string;
  tool: string;
  /** The command as the log has it, or the file, on one line. */
  subject: string;
  changes: Change[];
  /** Files that changed after the call had ended, and perhaps during it too. They may hold the user's edits. */
  uncertain?: Change[];
  /** The call's end was never reported, so `changes` holds all that happened until Belay next looked. */
  unfinished?: true;
  /** Not stored. The unchanged parts of the databases that it changed, which `listSteps` sets apart from `changes`. */
  unchanged?: Change[];
  /** Those that the call names, in their order. */
  moves?: Move[];
  git?: GitChange[];
  missing?: MissingCommit[];
  dropped?: Dropped[];
  /** Of the folders that the call names, and those in them. */
  folders?: FolderChange[];
  /** A formatter's change. `listSteps` counts it with the step that wrote the file. */
  reformats?: true;
  /** Set on an undo's or a redo's own step: the ids of the steps that it takes back. */
  undoes?: string[];
}
