import type { Reply } from '../reply.ts';

// What passes between the hooks module and the worker, as lines. The module has no Node API, so neither has this file.

/** Set to the session's id, a colon, and what the session has cost in dollars. */
export const COST = 'BELAY_COST';
/** Set to `CLAUDE_PID:workerPid` while a worker runs. The command hooks stand down for as long as that is true. */
export const HAND_OVER = 'BELAY_WORKER';
/** Set to `CLAUDE_PID:` and the JSON list of the session's added folders, which no event names. */
export const ADDED_FOLDERS = 'BELAY_ADDED_FOLDERS';
/** Set to `CLAUDE_PID:` and a file, while the hooks module waits to show the alert that the script writes there. */
export const ALERT_FILE = 'BELAY_ALERT_FILE';
/** Claude Code sets this for the commands that it runs. */
export const SESSION_ID = 'CLAUDE_CODE_SESSION_ID';
export const WORKER_FLAG = '--worker';
/** One background thread keeps the worker's memory low, at no cost in speed. */
export const WORKER_NODE_FLAGS = ['--v8-pool-size=1'];

/** One send takes at most 4 MiB, and a UTF-16 unit at most three bytes. */
const PIECE_LENGTH = 1024 * 1024;

interface Frame {
  id: number;
  /** `env`: JSON of variables for the events that follow. `more`: a piece of an event. `last`: its last piece. */
  kind: 'env' | 'more' | 'last';
  text: string;
}

/** An empty line in place of one of these says that the worker is still at work. */
export interface Answer {
  id: number;
  reply?: Reply;
  /** The end of the next batch has work to do. */
  editsWait?: boolean;
  /** Calls should come with the session's cost. */
  needsCost?: boolean;
  /** The status line. Empty for none. */
  status?: string;
  /** The event is left to the script. */
  declined?: true;
}

export interface PassedAlert {
  title: string;
  message: string;
  time: number;
}

export function lineOf({ id, kind, text }: Frame): string {
  return `${id} ${kind} ${text}\n`;
}

export function frameOf(line: string): Frame {
  const [id = '', kind = ''] = line.slice(0, 32).split(' ');
  return { id: Number(id), kind: kind as Frame['kind'], text: line.slice(id.length + kind.length + 2) };
}

/** Each piece is a line of its own, so that the pieces of parallel events can mix. */
export function* framesOf(id: number, json: string): Generator<Frame> {
  for (let start = 0, end = 0; start < json.length; start = end) {
    end = start + PIECE_LENGTH;
    if ((json.codePointAt(end - 1) ?? 0) > 0xffff) end += 1;
    yield { id, kind: end < json.length ? 'more' : 'last', text: json.slice(start, end) };
  }
}

/** Returns a function that takes text as it arrives, and calls `take` with each whole line. */
export function lineReader(take: (line: string) => void): (text: string) => void {
  let begun = '';
  return (text) => {
    const lines = text.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    lines.forEach(take);
  };
}
