import type { ToolCall } from './call.ts';
import type { CallResult } from './turn.ts';

interface Priced {
  /** The agent's own estimate of what the session has cost so far, in US dollars, where it gives one. */
  cost?: number;
}

/** What hooks listen to, in Belay's own terms. */
export interface Events {
  /** A session starts, resumes, is cleared or was compacted. */
  start: { source: string };
  /**
   * A prompt is about to be sent. `canRewrite`: a `replacement` takes effect. `isScheduled`: a timer sent it. `isNotice`:
   * no person did, as when a background task has ended, so the turn goes on.
   */
  prompt: { text: string; canRewrite: boolean; isScheduled?: boolean; isNotice?: boolean } & Priced;
  /** A call is about to run. */
  call: ToolCall & Priced;
  /** A hook that is not Belay's has denied a call, or left it to the user. */
  stopped: { call: ToolCall; action: 'deny' | 'ask'; reason: string };
  /** The agent is about to ask the user whether a call may run. The call has no id. */
  question: { call: ToolCall };
  /**
   * A call has returned, whether or not it succeeded. One that the user refused or interrupted may never do so. `failed`
   * is undefined where the agent does not say, and the `output` of a failure may be the error's text.
   */
  ended: { call: ToolCall; failed?: boolean; output?: unknown };
  /** Something is about to be shown to the model: a call's result or a mentioned file. `value` is any JSON. */
  output: { value: unknown; call?: ToolCall };
  /** Files that the agent changed have passed the debounce. At a `commit` and at `stop`, all that wait do. */
  edits: { files: string[]; moment: 'batch' | 'commit' | 'stop' };
  /** The agent is about to end its turn. `again`: a hook has sent it back before. */
  stop: Priced & {
    lastMessage: string;
    again: boolean;
    /** Subagents are still at work, and will start another turn. */
    busy: boolean;
    /** The other background tasks, which may be servers that never end. Absent where the agent does not say. */
    running?: string[];
    /** The prompts that timers will send. */
    scheduled?: string[];
  };
  /** Something other than the end of a turn that the user may want to know of. */
  attention: { reason: 'permission' | 'input' | 'idle' | 'error' | 'subagent'; message: string };
}

export type EventName = keyof Events;

type Direct = Exclude<EventName, 'edits' | 'ended'>;

interface Ended {
  name: 'ended';
  call: ToolCall;
  result: CallResult;
  /** The agent reports this result for a command that has failed, too. */
  hidesExitStatus?: boolean;
  runsInBackground?: boolean;
  output?: { value: unknown };
  /** What a failed call printed, where that cannot be replaced as an `output` can. */
  error?: string;
}

/** What an agent has told Belay. `ended`: a call has returned. `refused`: it will not run. `complete`: the turn is over, with or without a `stop`. */
export type HostEvent =
  | { [Name in Direct]: { name: Name; event: Events[Name] } }[Direct]
  | Ended
  | { name: 'refused'; call: ToolCall }
  | { name: 'batch' }
  | { name: 'complete' };
