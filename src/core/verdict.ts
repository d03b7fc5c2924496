export type Action = 'deny' | 'ask' | 'warn';
export type Failure = { message: string; timedOut?: boolean };

/** A hook's answer. The runtime masks secrets in the texts, and turns all of an event's verdicts into one reply. */
export interface Verdict {
  /** `deny` stops a call or holds back a prompt; `ask` leaves a call to the user. */
  action?: Action;
  /** The deciding rule, `<hook>/<rule>`. */
  rule?: string;
  /** A rule that would have stopped the call, had the user not approved it. */
  approved?: string;
  /** The ids of those approvals. */
  approvals?: string[];
  /** The reason for the action, or a note. At `stop` it sends the agent back to work. */
  toAgent?: string;
  /** The reason for an `ask` without the advice to the agent, for a dialog that only the user reads. */
  question?: string;
  /** Shown to the user alone. The same text is shown once per debounce window, unless it holds back a prompt. */
  toUser?: string;
  /** Notices with the same key are about the same thing, and a turn shows only the first. */
  noticeKey?: string;
  /** Stands in for an `output`'s value, a `prompt`'s text or, where the host can do that, a `call`'s arguments. */
  replacement?: unknown;
  /** A notification escape sequence for the user's terminal. */
  terminal?: string;
  /** Beside a denial: the agent's run ends too, where the agent can be told so. */
  endsRun?: true;
  /** What the alert at the end of the turn should say as well. */
  report?: string;
  /** Files of an `edits` event that were not dealt with, and come again at the next one. */
  later?: string[];
  /** The hook could not do its work. Goes to the log and to `belay doctor`. */
  failure?: Failure;
  /** The hook did something that none of the above shows, such as formatting a file. */
  acted?: boolean;
}

export type Answer = Verdict | Verdict[] | undefined;

/** The verdict that decides: the first denial, else the first question, else the first warning. */
export function strictestOf<V extends Verdict>(verdicts: readonly V[]): V | undefined {
  const first = (action: Action): V | undefined => verdicts.find((verdict) => verdict.action === action);
  return first('deny') ?? first('ask') ?? first('warn');
}

/** All of an event's verdicts as one, with secrets masked. */
export type Outcome = Pick<
  Verdict,
  'action' | 'toAgent' | 'question' | 'toUser' | 'replacement' | 'terminal' | 'endsRun'
>;
