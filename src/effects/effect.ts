import type { GitEffect } from '../git/effects.ts';

/** One argument after expansion. */
export interface Arg {
  /** The value; where a part could not be worked out, that part stands as it was typed. */
  text: string;
  known: boolean;
}

/** A program is started. Wrappers are already peeled off, and each is a run of its own. */
export interface Run {
  kind: 'run';
  /** The bare name: no folder, no `.exe`. */
  program: string;
  args: Arg[];
  /** Undefined after a `cd` to a place that could not be worked out. */
  cwd: string | undefined;
}

/** A file's content is taken. Paths are absolute. */
export interface Read {
  kind: 'read';
  path: string;
}

/** A file is made or changed. */
export interface Write {
  kind: 'write';
  path: string;
  /** `text`: the agent composes the content (Write, Edit, a heredoc, `echo`, `sed -i`). `other`: a copy, a download. */
  how: 'text' | 'other';
  /** The whole text that the file would hold afterwards, where that can be worked out. */
  after?: () => string | undefined;
  /** Text that is known to go into the file, such as an Edit's `new_string` or a heredoc. */
  added?: string;
}

export interface Remove {
  kind: 'remove';
  path: string;
  recursive: boolean;
}

/** A file's content leaves the machine: an upload, a gist, `--body-file`. */
export interface Send {
  kind: 'send';
  path: string;
  /** Whether other people will read it there, as with a gist or the body of a pull request. */
  publishes: boolean;
}

/** Text that the agent typed and that is not a file tool's content: a whole command line, MCP arguments, a URL. */
export interface Typed {
  kind: 'typed';
  text: string;
  into: 'command' | 'request';
}

export type Effect = Run | Read | Write | Remove | Send | Typed | GitEffect;
