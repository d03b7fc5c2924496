import type { Place } from '../lib/paths/place.ts';
import type { ToolCall } from './call.ts';
import type { Effect } from './effect.ts';
import type { HostEvent } from './events.ts';
import type { Stop } from './state/approvals.ts';

// The record of a session's turns and calls. The workspace keeps it, and the runtime is handed a way to open it.

/** Which files a call may change: none, only those that its effects name, or any. */
export type WriteScope = 'none' | 'named' | 'anywhere';

/** What a call may do to files, as the analyser sees it before the call runs. */
export interface Footprint {
  scope: WriteScope;
  /** The files and folders that it names as ones to change. */
  named?: string[];
  /** It starts a program that goes on after the command line has ended, as `server &` does. */
  detaches?: true;
}

/** How the agent says that a call has ended. */
export type CallResult = 'succeeded' | 'failed' | 'interrupted';

/** A hook's denial of a call, or its question about it. */
export interface CallStop {
  action: 'deny' | 'ask';
  /** The command's first line, or the tool and its file. Masked, like `reason`. */
  subject: string;
  rule?: string;
  reason?: string;
}

export type CheckKind = 'test' | 'lint' | 'format' | 'types' | 'build' | 'commit' | 'push' | 'deploy';

/** A part of a command whose failure is news: a run of the tests, a linter and the like. */
export interface Check {
  kind: CheckKind;
  /** The program and its arguments, masked: `npm test`. */
  name: string;
  /** The tools that it runs, such as `go test`. Empty where Belay knows only a task's name. */
  tools: string[];
  /** The rest of a task's name, as `e2e` in `test:e2e`. */
  suite?: string;
  /** The files and folders that it covers. */
  paths: string[];
  /** What picks some of the tests in them. */
  filter?: string;
  /** The call succeeds only if this does. */
  decidesStatus?: true;
  /** All the commands of which that is so, if there are others. */
  chain?: string;
  /** Set once it has run. `unknown`: its exit status was hidden, and its output did not tell. */
  outcome?: 'passed' | 'failed' | 'unknown';
}

/** What the runtime notes about a call once it has been announced. */
export interface CallNotes {
  stop?: CallStop;
  /** What a Yes allows for the rest of the session, and the ids of the one-call approvals that the call holds. */
  approvals?: { repeats: Stop[]; holds: string[] };
  /** The files whose text a command composes, each with a digest of what it held before, or an empty one. */
  composes?: Record<string, string>;
  checks?: Check[];
  /** The working trees in which it runs a git command that makes commits. */
  commitsIn?: string[];
  /** It runs a git command that fills files from other commits, as a merge or a stash does. */
  checksOut?: true;
}

export interface CallRecord extends Partial<Footprint>, CallNotes {
  /** Unique, unlike the agent's own `id`, which Copilot CLI repeats. Undo shows it as the call's id. */
  key: string;
  id: string;
  turn: string;
  /** The subagent that made it. */
  agent?: string;
  /** The agent's folder at the time. */
  cwd?: string;
  /** When it was announced, in milliseconds since 1970. */
  time: number;
  /**
   * `announced`: it waits for an answer or runs, which no agent tells apart. `background`: it has returned, and its
   * command goes on. `refused`: it never ran. `unreported`: its turn is over, and the agent never said what became of it.
   */
  state: 'announced' | 'background' | 'ended' | 'refused' | 'unreported';
  result?: CallResult;
  /** When the agent reported the result. */
  returnedAt?: number;
  /** By when it was over. */
  endedAt?: number;
  ranInBackground?: true;
}

/** All that a session does from one person's prompt to the next. */
export interface Turn {
  id: string;
  /** When the prompt came. It is 0 for calls that Belay saw before any prompt. */
  time: number;
  /** When the agent handed the turn back. Absent while it is at work. */
  stoppedAt?: number;
  /** As of the session's last event, at `activeAt`. `waiting`: the user has been asked something. */
  state: 'working' | 'waiting' | 'idle';
  activeAt: number;
}

export interface Turns {
  /** Names the program that writes through this object, since single-hook scripts run side by side. */
  writer: string;
  current(): Turn;
  /** The latest record of a call. */
  recordOf(call: ToolCall): CallRecord | undefined;
  /** The calls that were announced at that time or later, oldest first. */
  callsSince(time: number): CallRecord[];
  /** Takes note of what an event says of the turn or of a call. Never throws, like `annotate`. */
  record(event: HostEvent, agent: string | undefined, footprint?: Footprint): void;
  annotate(call: ToolCall, notes: CallNotes): void;
}

/** What the runtime needs of the workspace. A program without an analyser has no `footprintOf`. */
export interface Workspace {
  turnsOf(place: Place, session: string, writer: string): Turns;
  footprintOf?(call: ToolCall, effects: readonly Effect[] | undefined, place: Place): Footprint;
}
