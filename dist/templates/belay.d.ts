// The types of a hook made from one of Belay's templates.

declare module 'belay' {
  /** One thing that a tool call would do. Paths are absolute. Kinds that are not listed here occur too. */
  export type Effect = Tool | Run | Read | Write | Remove | Send | Commit | Push;

  /** The call itself. Every call has one, whatever else it does. */
  export interface Tool {
    kind: 'tool';
    /** An MCP tool is `mcp__server__tool` in every agent. Other tools have the agent's own name for them. */
    name: string;
    input: Record<string, unknown>;
  }

  interface Located {
    /** Set in a container or on another machine. */
    where?: 'container' | 'host';
  }

  /** A program is started: in a pipe, in a script, or behind `sudo`, `npx`, `bash -c` or `ssh`. */
  export interface Run extends Located {
    kind: 'run';
    /** Without its folder. */
    program: string;
    /** Where `known` is false, part of `text` is unknown and is left as it was typed. */
    args: { text: string; known: boolean }[];
    /** Undefined where it is unknown, or not on this machine. */
    cwd: string | undefined;
  }

  export interface Read extends Located {
    kind: 'read';
    path: string;
  }

  export interface Write extends Located {
    kind: 'write';
    path: string;
    /** The text that is known to go into the file. */
    added?: string;
  }

  /** A file or folder is deleted, or moved away. */
  export interface Remove extends Located {
    kind: 'remove';
    path: string;
    recursive: boolean;
  }

  /** A file's content leaves the machine. */
  export interface Send extends Located {
    kind: 'send';
    path: string;
  }

  /** `git commit`, after the earlier commands of the same line. Git is asked only for the fields that you read. */
  export interface Commit {
    kind: 'commit';
    /** Undefined where the command gives none, as with `--no-edit`. An unknown part is left as it was typed. */
    message: string | undefined;
    /** The files that it adds, changes or deletes. With `amend`, only those that change now. */
    files: string[];
    /** Undefined on a detached HEAD, and where the folder is unknown. */
    branch: string | undefined;
    amend: boolean;
  }

  /** `git push`, after the earlier commands of the same line. An unknown part of a name is between `‹` and `›`. */
  export interface Push {
    kind: 'push';
    /** A remote's name, or a URL. */
    remote: string;
    /** What changes on the remote. `name` is in full, as `refs/tags/v1`. `force` includes `--force-with-lease`. */
    refs: { name: string; branch: string | undefined; force: boolean; delete: boolean }[];
    /** Whether any of the refs is forced. */
    force: boolean;
    /** Whether any of the refs is deleted. */
    delete: boolean;
  }

  export interface Context {
    /** `project` is where Claude Code was started; `cwd` follows the agent. */
    place: { project: string; cwd: string; home: string; env: Record<string, string | undefined> };
    /** What belay.json holds under the hook's name. */
    settings: { debounceSeconds: number; [key: string]: unknown };
    session: string;
    /** Whether `key` was already seen within the debounce window. Each call marks it as seen. */
    isRepeat(key: string): boolean;
    /** A small JSON value that the hook keeps for the session. */
    recall<T>(): T | undefined;
    remember(value: unknown): void;
    /** Milliseconds until the reply is due. */
    timeLeft(): number;
  }

  /** A relative path starts at the project. */
  export interface RuleContext extends Context {
    /**
     * The branch that is checked out where the effect happens, after the earlier git commands of the same line.
     * In `matchCall`, the one that the call starts on. Undefined outside a repository, and on a detached HEAD.
     * Git is asked only when you read it.
     */
    branch: string | undefined;
    /** Whether git tracks the file, or anything in the folder, before the call runs. */
    isTracked(path: string | undefined): boolean;
    /** Whether one of the globs covers the path. They work as in `.gitignore`, on Windows too. */
    matches(path: string | undefined, ...globs: (string | string[])[]): boolean;
  }

  /** File contents, keyed by path in the project. */
  type Files = Record<string, string>;

  /** The project in which an example is judged. Without one, it is an empty folder. */
  export interface Fixture {
    /** Written last, so git sees them as untracked or changed. */
    files?: Files;
    /** Makes it a repository, with one empty commit on `main`. */
    git?: {
      /** The name of a remote that has that first commit. */
      remote?: string;
      /** The branch that is checked out, and gets the commits. */
      branch?: string;
      commits?: { message?: string; files?: Files }[];
      staged?: Files;
    };
  }

  /** A shell command, or any call. Its own fixture replaces the rule's. */
  export type Example =
    string | (({ command: string } | { tool: string; input: Record<string, unknown> }) & { fixture?: Fixture });

  export interface Rule {
    id: string;
    /** The default is `deny`. */
    action?: 'deny' | 'ask';
    /** What the rule stops and why, for `belay explain`. */
    reason?: string;
    /** What the agent should do instead. */
    instead?: string;
    /** The test judges them, and never runs them. */
    examples?: { fixture?: Fixture; stops?: Example[]; passes?: Example[] };
    /** The rule also gets the effects on files in containers and on other machines, and must check their `where`. */
    remoteFiles?: true;
    /** Returns what would have happened, or nothing to pass. It cannot be async. If it throws, the call is stopped. */
    match?(effect: Effect, context: RuleContext): string | false | undefined;
    /** The same, for all of a call's effects together. A rule needs one of the two. */
    matchCall?(effects: readonly Effect[], context: RuleContext): string | false | undefined;
  }

  /** Secrets in either text are masked. */
  export interface Verdict {
    /** A note for the agent. At the end of a turn, it sends the agent back to work. */
    toAgent?: string;
    /** Shown to the user alone, once per debounce window. */
    toUser?: string;
    /** Replaces an `output`'s value, or a `prompt`'s text where `canRewrite` is set. */
    replacement?: unknown;
    /** The hook could not do its work. This goes to the log and to `belay doctor`. */
    failure?: { message: string };
  }

  type Answer = Verdict | Verdict[] | undefined;
  type Handler<Event> = (event: Event, context: Context) => Answer | Promise<Answer>;

  /** A hook takes its name from its file. */
  export interface Hook {
    summary?: string;
    /** Rules make the hook a guard: when they cannot decide, the call is stopped. */
    rules?: Rule[];
    /** Whether a changed file triggers an `edits` event. By default, all do. */
    watches?(file: string, context: Context): boolean;
    /** When one of these handlers fails, its text is withheld from the model. */
    failClosed?: ('output' | 'prompt')[];
    on?: {
      /** A session starts, resumes, is cleared or was compacted. */
      start?: Handler<{ source: string }>;
      /** A prompt is about to be sent. */
      prompt?: Handler<{ text: string; canRewrite: boolean }>;
      /** A call's result is about to be shown to the model. `value` is any JSON. */
      output?: Handler<{ value: unknown }>;
      /** Files that the agent changed have passed the debounce. At a `commit` and at `stop`, all pending files are included. */
      edits?: Handler<{ files: string[]; moment: 'batch' | 'commit' | 'stop' }>;
      /** The agent is about to end its turn. `again`: a hook has sent it back before. `busy`: background work runs. */
      stop?: Handler<{ lastMessage: string; again: boolean; busy: boolean }>;
    };
  }
}
