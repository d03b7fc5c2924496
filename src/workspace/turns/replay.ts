import type { CallNotes, CallRecord, CallResult, Turn } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';

export type Announcement = Pick<CallRecord, 'key' | 'id' | 'agent' | 'cwd' | 'scope' | 'named' | 'detaches'>;

/** One line of a turn's file. */
export type Line = { time: number } & (
  | { kind: 'prompt'; id: string }
  | { kind: 'call'; writer: string; call: Announcement }
  | { kind: 'notes'; id: string; notes: CallNotes }
  | { kind: 'end'; id: string; result: CallResult; runsInBackground?: boolean }
  | { kind: 'refusal'; id: string }
  /** The agent has asked the user something, or has given up its turn without a stop. */
  | { kind: 'pause'; state: 'waiting' | 'idle' }
  /** `shells` and `subagents` say whether any still run, where the agent tells. */
  | { kind: 'stop'; shells?: boolean; subagents?: boolean }
);

export const isOpen = ({ state }: Pick<CallRecord, 'state'>): boolean =>
  state === 'announced' || state === 'background';

/** Works out the state of a session's turns and calls from their lines, in the order in which they were written. */
export class Replay {
  readonly calls: CallRecord[] = [];
  turn: Turn;
  private readonly latest = new Map<string, { call: CallRecord; writer: string }>();
  private shellsRun = false;

  constructor(session: string) {
    this.turn = { id: session, time: 0, state: 'idle', activeAt: 0 };
  }

  callWithId(id: string): CallRecord | undefined {
    return this.latest.get(id)?.call;
  }

  apply(line: Line): void {
    if (line.kind === 'prompt') this.beginTurn(line);
    else if (line.kind === 'stop') this.endTurn(line);
    else if (line.kind === 'call') this.announce(line);
    else if (line.kind !== 'pause') {
      const call = this.callWithId(line.id);
      if (call) Object.assign(call, updateFor(call, line));
    }
    Object.assign(this.turn, { state: stateAfter(line) ?? this.turn.state, activeAt: line.time });
  }

  private announce({ call: fields, writer, time }: Line & { kind: 'call' }): void {
    if (!fields.agent) this.turn.stoppedAt = undefined;
    const known = this.latest.get(fields.id);
    const isRepeat = known?.writer === writer;
    if (known && (known.call.state === 'announced' || (known.call.state === 'refused' && !isRepeat))) {
      // Another script has seen the same call, or the agent announces it again before it has run.
      const judgedAnew = isRepeat && { stop: undefined, approvals: undefined };
      Object.assign(known.call, fields, judgedAnew, { key: known.call.key });
      return;
    }
    const call: CallRecord = { ...fields, turn: this.turn.id, time, state: 'announced' };
    this.calls.push(call);
    this.latest.set(call.id, { call, writer });
  }

  private endTurn({ time, shells, subagents }: Line & { kind: 'stop' }): void {
    this.turn.stoppedAt = time;
    this.shellsRun = shells === true;
    for (const call of this.calls.filter(isOpen)) {
      const isOver =
        call.state === 'background' ? shells === false && !call.detaches : !call.agent || subagents === false;
      if (isOver) close(call, time);
    }
  }

  /** No stop comes when the user interrupts a turn or refuses a call. */
  private beginTurn({ id, time }: Line & { kind: 'prompt' }): void {
    const wasCutShort = this.turn.stoppedAt === undefined;
    for (const call of this.calls.filter(isOpen)) {
      const goesOn = call.state === 'background' ? (this.shellsRun || wasCutShort) && !call.detaches : !!call.agent;
      if (!goesOn || time - call.time > DAY_MS) close(call, time);
    }
    this.turn = { id, time, state: 'working', activeAt: time };
  }
}

function stateAfter(line: Line): Turn['state'] | undefined {
  if (line.kind === 'pause') return line.state;
  if (line.kind === 'stop') return line.subagents ? 'working' : 'idle';
  if (line.kind === 'notes') return line.notes.stop?.action === 'ask' ? 'waiting' : undefined;
  return line.kind === 'end' && line.result === 'interrupted' ? 'idle' : 'working';
}

function close(call: CallRecord, time: number): void {
  call.state = call.state === 'background' ? 'ended' : 'unreported';
  call.endedAt = time;
}

function updateFor(call: CallRecord, line: Line & { kind: 'notes' | 'end' | 'refusal' }): Partial<CallRecord> {
  const refused = { state: 'refused', endedAt: line.time } as const;
  if (line.kind === 'refusal') return refused;
  if (line.kind === 'end') {
    const returned = { result: line.result, returnedAt: line.time };
    return line.runsInBackground || call.detaches
      ? { ...returned, state: 'background', ranInBackground: true, endedAt: undefined }
      : { ...returned, state: 'ended', endedAt: line.time };
  }
  // Of the scripts that judge one call, one that denies it decides.
  if (call.stop?.action === 'deny') return { ...line.notes, stop: call.stop };
  return line.notes.stop?.action === 'deny' ? { ...line.notes, ...refused } : line.notes;
}
