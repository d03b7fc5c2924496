import type { ConfigEntry } from './config.ts';
import type { Pathspec } from './pathspec.ts';
import type { Repository } from './repository.ts';

/** The part of a `write` effect that matters to a repository. */
export interface FileWrite {
  kind: 'write';
  path: string;
  /** The whole text that the file would hold afterwards, where that can be worked out. */
  after?: () => string | undefined;
  /** Text that is known to go into the file, such as an Edit's `new_string` or a heredoc. */
  added?: string;
  /** The file of which this is a copy. */
  from?: string;
}

/** The same for a `remove` effect. */
export interface FileRemoval {
  kind: 'remove';
  path: string;
  /** It is moved there, so nothing is lost. */
  movedTo?: string;
}

export type Step = GitEffect | FileWrite | FileRemoval;

/** Where, and at which point of the command line, git runs. */
export interface Site {
  repo: Repository;
  /** Undefined where the folder could not be worked out. `repo` is then a guess: the one that the call starts in. */
  cwd: string | undefined;
  /** What `-c` and the like set for this command alone. */
  settings: readonly ConfigEntry[];
  /** False where the command may be skipped while later ones still run. */
  certain: boolean;
  /** What the line has done before. */
  earlier(): Step[];
}

export interface Stage {
  kind: 'stage';
  paths: Pathspec;
  /** Files and folders outside which it takes nothing; the empty path is the whole tree. */
  within: string[];
  /** How far beyond tracked files it reaches. */
  takes: 'tracked' | 'untracked' | 'ignored';
  /** `git add -N`: the files become tracked, and their content stays out. */
  intentOnly?: boolean;
}

export interface Commit {
  kind: 'commit';
  /** `git commit PATH` records these files alone, whatever else is staged. */
  only?: Pathspec;
  amend: boolean;
  message?(): string | undefined;
}

/** Files are put back to an older version: `reset`, `restore`, `checkout`, a forced switch. */
export interface Restore {
  kind: 'restore';
  paths: Pathspec;
  from: 'index' | 'commit';
  to: 'index' | 'tree' | 'both';
  /** Whether it applies to the whole tree, and so gives up a merge rather than takes a side in it. */
  whole?: boolean;
}

export interface Clean {
  kind: 'clean';
  /** The arguments that make `git clean -n` list the same files. */
  selection: string[];
  paths: Pathspec;
  forced: boolean;
}

export interface Stash {
  kind: 'stash';
  paths: Pathspec;
  takes: Stage['takes'];
  keepsIndex: boolean;
}

export interface Unstash {
  kind: 'unstash';
  /** A place in the list of stashes. `all` also stands for a place that could not be worked out. */
  entry: number | 'all';
  applies: boolean;
  drops: boolean;
  /** What follows runs even if the stash cannot be applied. */
  failureIgnored?: boolean;
  /** No other command stands between this one and the last that applied a stash. */
  followsApply?: boolean;
}

export interface Switch {
  kind: 'switch';
  /** A branch, any other revision, or `-`. */
  to: string;
  detach?: boolean;
  /** `-c` or `-b`, which fail if the branch exists. */
  creates?: boolean;
  /** What follows runs even if the switch fails. */
  failureIgnored?: boolean;
}

export interface SetRef {
  kind: 'set-ref';
  /** A full name, or `HEAD` for the current branch. */
  ref: string;
  /** Undefined deletes the ref. */
  to: string | undefined;
  /** Whether commits can be left behind: not where git would refuse, or keeps their changes in the files. */
  abandons: boolean;
  /** Whether the branch follows its start point. Unless stated, git's configuration decides. */
  tracks?: boolean;
  /** A branch whose name is unknown may be the current one, which git itself would refuse to delete. */
  mayBeCurrent?: boolean;
}

export interface RenameBranch {
  kind: 'rename-branch';
  /** The current branch, unless stated. */
  from?: string;
  to: string;
  keepsOld: boolean;
}

/** A remote's tracking branches get a new name. With none, they are deleted. */
export interface RenameRemote {
  kind: 'rename-remote';
  from: string;
  to: string | undefined;
}

export interface Track {
  kind: 'track';
  branch?: string;
  upstream: string | undefined;
}

/** The current branch gains the commits of others: `merge`, `rebase`. */
export interface Merge {
  kind: 'merge';
  revisions: string[];
}

export interface Push {
  kind: 'push';
  remote: string | undefined;
  refspecs: string[];
  /** The option that selects refs in place of refspecs. */
  every?: 'branch' | 'ref';
  force: boolean;
  /** The refs that `--force-with-lease` names. The empty name stands for all. */
  leases?: string[];
  prune: boolean;
}

/** The hosting service is told to merge into a branch, move it or delete it. */
export interface HostUpdate {
  kind: 'host-update';
  /** Undefined for the base of a pull request, or the default branch. */
  branch: string | undefined;
  /** `merge a pull request into`, `delete` */
  verb: string;
  /** The branch is deleted, or moved by force. */
  rewrites?: boolean;
}

export type GitAction =
  | Stage
  | Commit
  | Restore
  | Clean
  | Stash
  | Unstash
  | Switch
  | SetRef
  | RenameBranch
  | RenameRemote
  | Track
  | Merge
  | Push
  | HostUpdate
  /** `git worktree remove --force`, `git submodule deinit --force`. The folders that go may be unknown. */
  | { kind: 'drop-checkout'; paths(): string[] | undefined }
  /** The current branch gains copies of single commits, or of ranges written `A..B`. */
  | { kind: 'cherry-pick'; revisions: string[] }
  /** An undefined value unsets the key. */
  | { kind: 'configure'; key: string; value: string | undefined; adds?: boolean }
  /** A command that has git hooks runs. `skippedBy` is the flag or variable that would skip them. */
  | { kind: 'run-hooks'; hooks: string[]; skippedBy?: string }
  /** Every commit may be replaced by a filtered one. `prunes`: the old commits are deleted at once. */
  | { kind: 'rewrite-history'; prunes: boolean }
  /** The reflog is emptied, so abandoned commits can no longer be restored. */
  | { kind: 'expire-reflog' };

export type At<Action extends GitAction> = Action & { site: Site };

/** What a git or gh command would do to a repository. Making one asks git nothing: the rules do, when they need to. */
export type GitEffect = At<GitAction>;
