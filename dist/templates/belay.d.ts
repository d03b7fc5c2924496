// The types of a hook made from one of Belay's templates.

declare module 'belay' {
  /** One thing that a tool call would do. Paths are absolute. Kinds that are not listed here occur too. */
  export type Effect = {
    /** Set in a container or on another machine. A `run` there has no `cwd`. */
    where?: 'container' | 'host';
  } /** A program is started: in a pipe, a script, or behind `sudo`, `npx`, `bash -c` or `ssh`. `program` has no folder. */ & (
    | { kind: 'run'; program: string; args: { text: string; known: boolean }[]; cwd: string | undefined }
    | { kind: 'read'; path: string }
    /** `added` is the text that is known to go into the file. */
    | { kind: 'write'; path: string; added?: string }
    | { kind: 'remove'; path: string; recursive: boolean }
    /** A file's content leaves the machine. */
    | { kind: 'send'; path: string }
  );

  export interface Context {
    /** `project` is where Claude Code was started; `cwd` follows the agent. */
    place: { project: string; cwd: string; home: string; env: Record<string, string | undefined> };
    /** What belay.json holds under the hook's name. */
    settings: { debounceSeconds: number; [key: string]: unknown };
    session: string;
    /** Whether `key` was already seen within the debounce window. Asking counts as seeing. */
    isRepeat(key: string): boolean;
    /** A small JSON value that the hook keeps for the session. */
    recall<T>(): T | undefined;
    remember(value: unknown): void;
    /** Milliseconds until the reply is due. */
    timeLeft(): number;
  }

  export interface Rule {
    id: string;
    action: 'deny' | 'ask';
    /** What the rule stops and why. */
    reason: string;
    /** The safer way, for the agent. */
    instead: string;
    /** Shell commands, or any call. The test judges them, and never runs them. */
    examples: Record<'stops' | 'passes', (string | { tool: string; input: Record<string, unknown> })[]>;
    /** The rule also gets the effects on files in containers and on other machines, and must check their `where`. */
    remoteFiles?: true;
    /** What would have happened, without a full stop, or undefined to pass. Synchronous. To throw is to stop the call. */
    match?(effect: Effect, context: Context): string | undefined;
    /** The same, for all of a call's effects together. A rule needs one of the two. */
    matchCall?(effects: readonly Effect[], context: Context): string | undefined;
  }

  /** Secrets in either text are masked. */
  export interface Verdict {
    /** A note for the agent. At the end of a turn, it sends the agent back to work. */
    toAgent?: string;
    /** Shown to the user alone, once per debounce window. */
    toUser?: string;
  }

  type Answer = Verdict | Verdict[] | undefined;
  type Handler<Event> = (event: Event, context: Context) => Answer | Promise<Answer>;

  /** A hook takes its name from its file. */
  export interface Hook {
    summary: string;
    /** Rules make the hook a guard: when they cannot decide, the call is stopped. */
    rules?: Rule[];
    /** Whether a changed file is worth an `edits` event. All are, unless stated. */
    watches?(file: string, context: Context): boolean;
    on?: {
      /** A session starts, resumes, is cleared or was compacted. */
      start?: Handler<{ source: string }>;
      /** A prompt is about to be sent. */
      prompt?: Handler<{ text: string }>;
      /** Files that the agent changed have passed the debounce. At a `commit` and at `stop`, all that wait do. */
      edits?: Handler<{ files: string[]; moment: 'batch' | 'commit' | 'stop' }>;
      /** The agent is about to end its turn. `again`: a hook has sent it back before. `busy`: background work runs. */
      stop?: Handler<{ lastMessage: string; again: boolean; busy: boolean }>;
    };
  }
}
