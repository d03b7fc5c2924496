import type { FileRemoval, FileWrite, GitEffect } from '../lib/git/actions.ts';
import type { Undo } from './undo-request.ts';

/** One argument after expansion. */
export interface Arg {
  /** The value; where a part could not be worked out, that part stands as it was typed. */
  text: string;
  known: boolean;
  /** How a value that is not known starts. */
  prefix?: string;
  /** It only stands in for what a command will print, which is no ground for skipping a branch. */
  predicted?: boolean;
  /** What went into the value, as the file does in `$(cat file)`. */
  carries?: readonly Content[];
  /** How a path came about that nobody typed: by `dir/*`, another glob, or a `find` with or without a name to seek. */
  via?: 'star' | 'glob' | 'find-by-name' | 'find';
}

/** How a message says where an effect happens. */
export const REMOTE = { container: 'in a container', host: 'on another machine' };

export interface Elsewhere {
  /** Set in a container or on another machine, where paths name no file of this one. See `ToolCall.effects`. */
  where?: keyof typeof REMOTE;
}

/** A program is started. Wrappers are already peeled off, and each is a run of its own. */
export interface Run extends Elsewhere {
  kind: 'run';
  /** The bare name: no folder, no `.exe`. */
  program: string;
  /** It was started by its path, so it need not be the usual program of that name. */
  byPath?: true;
  args: Arg[];
  /** Undefined in a container, on another machine, and after a `cd` to a place that could not be worked out. */
  cwd: string | undefined;
  /** What it prints is known to go straight to the agent: to no pipe, substitution or file. */
  isShown?: boolean;
  /** It is started with `&`, so it may go on after the command line has ended. */
  isDetached?: true;
  /** Nothing is piped or redirected into it, so it reads whatever is typed later. */
  readsTerminal?: true;
  /** The call succeeds only if this run does. */
  decidesStatus?: true;
  /** What the command line gives it besides arguments. `input` is undefined where it is fed text that is not known. */
  surroundings?: () => {
    variables: Readonly<Record<string, Arg>>;
    wrappers: readonly Run[];
    input: string | undefined;
  };
}

/** Where content ends up, the most harmless first. `unknown`: with a program that Belay knows nothing of. */
export const DESTINATIONS = ['used', 'unknown', 'copied', 'sent', 'shown', 'executed'] as const;
export type Destination = (typeof DESTINATIONS)[number];

interface Routed extends Elsewhere {
  /** A program's module leaves this out for what it prints, and the shell fills it in from where the output goes. */
  to?: Destination;
}

/** A file's content is taken. Paths are absolute. */
export interface Read extends Routed {
  kind: 'read';
  path: string;
  /** Where `cp` or the like puts it. */
  copy?: string;
}

/** Lines are printed from whichever files in a folder hold a pattern. */
export interface Search extends Routed {
  kind: 'search';
  path: string;
  /** Undefined where it cannot be worked out, so that any line may match. */
  pattern: RegExp | undefined;
  /** Globs for the names of the files to search, and to leave out. */
  include: string[];
  exclude: string[];
  /** Whether files whose names start with a dot are searched. */
  hidden: boolean;
  /** The files go whole into an archive, in which nothing can be redacted. */
  packed?: true;
}

export interface Download extends Routed {
  kind: 'download';
}

/** A tool gives out a credential that it keeps. */
export interface Credential extends Routed {
  kind: 'credential';
  command: string;
  /** It is the whole environment, which is printed for many reasons and whose secret values `redact` hides. */
  amongOthers?: boolean;
  /** It goes into a comment, a commit message or other text that people read. */
  posted?: boolean;
}

/** A list of the running processes that match a name or a pattern. */
export interface Processes extends Routed {
  kind: 'processes';
  pattern: string;
}

/** What is followed through pipes, substitutions, variables and files. */
export type Content = Read | Search | Download | Credential | Processes;

/** A file is made or changed. */
export interface Write extends FileWrite, Elsewhere {
  /** `text`: the agent composes the content (Write, Edit, a heredoc, `echo`, `sed -i`). `other`: a copy, a download. */
  how: 'text' | 'other';
  /** `belay undo` puts back what the file held before. */
  isRestored?: boolean;
  /** A patch changes only some of its lines. */
  isPatched?: boolean;
  /** What the file holds stays, and `added` follows it. */
  appends?: boolean;
  /** What a stream editor's script makes of a text, where that can be worked out. */
  edit?(text: string): string | undefined;
}

/** Git replaces a named file with a version from the repository or a patch. */
export interface Checkout extends Elsewhere {
  kind: 'checkout';
  path: string;
}

export interface Remove extends FileRemoval, Elsewhere {
  /** False for a single named file, whatever the flags. True for each file that `find` deletes. */
  recursive: boolean;
  /** A single named file is removed with flags that would remove a folder. */
  recursiveFlag?: boolean;
  /** What goes is some unknown part of this folder. */
  partial?: boolean;
  /** The folder that is emptied by this removal and its siblings, as by `rm -r folder/*`. */
  empties?: string;
}

/** A file's content leaves the machine: an upload, a gist, `--body-file`. */
export interface Send extends Elsewhere {
  kind: 'send';
  path: string;
  /** Whether other people will read it there, as with a gist or the body of a pull request. */
  publishes: boolean;
}

/** Text that the agent typed and that is not a file tool's content: a whole command line, MCP arguments, a URL. */
export interface Typed extends Elsewhere {
  kind: 'typed';
  text: string;
  into: 'command' | 'request';
  /** The parts of it that programs only print or search for. */
  literals?: string[];
}

/** Something risky that is not about one file. */
export interface Hazard extends Elsewhere {
  kind: 'hazard';
  hazard:
    | 'disk'
    | 'fork-bomb'
    | 'open-permissions'
    | 'change-permissions'
    | 'destroy-data'
    | 'delete-remote'
    | 'publish'
    | 'deploy'
    | 'migrate'
    | 'auto-approve'
    | 'change-protection'
    | 'kill'
    | 'discard-work'
    | 'loosen-guards'
    | 'unknown-removal'
    | 'unknown-change'
    | 'syntax';
  /** The command, target or error, as a message may show it. */
  detail: string;
  /** The database file or the folder that it concerns, where that is known. */
  path?: string;
  /** What it is aimed at, where that is named: a database, a stage, a registry or a pattern for processes. */
  target?: string;
  /** The URL or host of the server, where the command names one. */
  endpoint?: string;
}

/** A script file, package script or make target that the command line itself runs. */
export interface Script {
  file: string;
  /** Which part of the file: `script test`, `target clean`. */
  part?: string;
  /** Its text, and that of each script that it runs in turn. */
  sources: string[];
}

type Local = Run | Content | Write | Checkout | Remove | Send | Typed | Hazard;

export type Effect = (Local | ((Undo | GitEffect) & Elsewhere)) & {
  script?: Script;
  /** On a commit or a push: the runs of the same call that must succeed first, as in `npm test && git push`. */
  dependsOn?: readonly Run[];
};
