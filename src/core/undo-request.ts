/** What `belay undo` is asked to take back. */
export interface UndoRequest {
  /** As they were typed: paths, and before them perhaps the id of a call or a turn. Only the history tells which. */
  operands: string[];
  turn?: boolean;
  to?: string;
  redo?: boolean;
  purge?: boolean;
  /** Where the user typed it. That session's calls come before those of others in the project. */
  session?: string;
}

/** The agent runs `belay undo`. The writes and removals that it would make are effects of their own. */
export interface Undo {
  kind: 'undo';
  /** Undefined where the arguments, the folder or the state that it will find cannot be worked out. */
  request: UndoRequest | undefined;
  cwd: string | undefined;
  /** From the history: the sessions whose calls it takes back, and the files whose later edits it overrides. */
  reach?: { sessions: (string | undefined)[]; overrides: string[] };
}
