import { join } from 'node:path';
import { callKey, type ToolCall } from '../../core/call.ts';
import type { HostEvent } from '../../core/events.ts';
import { appendText, ignoringStateErrors, readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import type { CallNotes, CallRecord, Footprint, Turn, Turns } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { cacheUntilChanged, namesIn } from '../../lib/files.ts';
import { LineReader, parseJsonLine, parseLines } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { newId } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { type AgentProcess, agentProcessIn } from './liveness.ts';
import { isOpen, type Line, Replay } from './replay.ts';

// Each turn has a file of lines, to which every process appends. Its name holds two times: that of the prompt, and that
// of the oldest call which was then still open. So the present state never needs the whole session to be read.

interface TurnFile {
  name: string;
  time: number;
  openSince: number;
}

const BEFORE_ANY_PROMPT = '0-0.jsonl';

/** Oldest first. Each event asks several times, and a long session has hundreds. */
const turnFilesIn = cacheUntilChanged((folder): TurnFile[] => {
  const files = (orUndefined(() => namesIn(folder)) ?? []).flatMap((name) => {
    const [, time, openSince] = /^(\d+)-(\d+)\.jsonl$/.exec(name) ?? [];
    return time ? { name, time: Number(time), openSince: Number(openSince) } : [];
  });
  return files.sort((one, other) => one.time - other.time);
});

/** What this process has read last, so that the worker reads each line once. */
let last: { folder: string; readers: Map<string, LineReader>; replay: Replay } | undefined;

export const TURNS_FOLDER = 'turns.v1';
export const SESSION_FILE = 'session.json';

/** Lets other sessions find this one. */
export interface SessionInfo {
  id: string;
  /** The projects that it has worked in, by their main working trees. */
  projects: string[];
  /** The agent's process as of the last prompt, where the agent tells. */
  process?: AgentProcess;
}

const PAUSES = { permission: 'waiting', input: 'waiting', idle: 'idle', error: 'idle', subagent: undefined } as const;

export class SessionTurns implements Turns {
  private readonly folder: string;

  constructor(
    private readonly place: Place,
    private readonly session: string,
    readonly writer = '',
  ) {
    this.folder = join(sessionFolder(place, session), TURNS_FOLDER);
  }

  current(): Turn {
    return this.replay().turn;
  }

  recordOf(call: ToolCall): CallRecord | undefined {
    return this.replay().callWithId(callKey(call));
  }

  callsSince(time: number): CallRecord[] {
    return this.replay(time).calls.filter((call) => call.time >= time);
  }

  /** The calls that were open at some moment from `start` to `end`. One that was never closed counts for a day. */
  callsDuring(start: number, end: number): CallRecord[] {
    const since = this.files().findLast(({ time }) => time <= start)?.openSince ?? 0;
    return this.callsSince(since).filter(({ time, endedAt = time + DAY_MS }) => time <= end && endedAt >= start);
  }

  record(event: HostEvent, agent: string | undefined, footprint?: Footprint): void {
    const time = Date.now();
    if (event.name === 'prompt' && !event.event.isNotice) ignoringStateErrors(() => this.beginTurn(time));
    if (event.name === 'refused') this.append({ kind: 'refusal', time, id: callKey(event.call) });
    if (event.name === 'call') {
      const call = { key: newId(), id: callKey(event.event), agent, cwd: this.place.cwd, ...footprint };
      this.append({ kind: 'call', time, writer: this.writer, call });
    }
    if (event.name === 'ended') {
      const { call, result, runsInBackground } = event;
      this.append({ kind: 'end', time, id: callKey(call), result, runsInBackground });
    }
    const state = this.pauseAt(event);
    if (state) this.append({ kind: 'pause', time, state });
    if (event.name === 'stop') {
      const { running, busy } = event.event;
      this.append({ kind: 'stop', time, ...(running && { shells: running.length > 0, subagents: busy }) });
    }
  }

  annotate(call: ToolCall, notes: CallNotes): void {
    this.append({ kind: 'notes', time: Date.now(), id: callKey(call), notes });
  }

  private pauseAt(event: HostEvent): 'waiting' | 'idle' | undefined {
    if (event.name === 'attention') return PAUSES[event.event.reason];
    if (event.name === 'complete') return this.current().stoppedAt ? undefined : 'idle';
    return event.name === 'question' ? 'waiting' : undefined;
  }

  private beginTurn(time: number): void {
    const line: Line = { kind: 'prompt', time, id: newId() };
    const replay = this.replay();
    last = undefined;
    replay.apply(line);
    // A clock that was set back must not put the new turn before the last.
    const start = Math.max(time, (this.files().at(-1)?.time ?? 0) + 1);
    this.append(line, `${start}-${replay.calls.find(isOpen)?.time ?? start}.jsonl`);
  }

  private append(line: Line, name = this.files().at(-1)?.name): void {
    ignoringStateErrors(() => {
      if (!name || line.kind === 'prompt') this.register();
      // The first line feed ends a line that a full disk has cut short.
      appendText(join(this.folder, name ?? BEFORE_ANY_PROMPT), `\n${JSON.stringify(line)}\n`);
    });
  }

  private register(): void {
    const [file, project] = [join(this.folder, SESSION_FILE), this.place.mainProject];
    const known = readRecord<SessionInfo>(file);
    const projects = unique([...(known?.projects ?? []), project]);
    const info: SessionInfo = { id: this.session, projects, process: agentProcessIn(this.place.env) };
    if (JSON.stringify(info) !== JSON.stringify(known)) writeRecord(file, info);
  }

  private files(): readonly TurnFile[] {
    const files = turnFilesIn(this.folder);
    if (files.length === 0 && last?.folder === this.folder) last = undefined;
    return files;
  }

  /** The state after all the lines from the turn that holds `since`, or from that of the oldest open call. */
  private replay(since = Number.POSITIVE_INFINITY): Replay {
    const files = this.files();
    const start = Math.min(since, files.at(-1)?.openSince ?? 0);
    const first = files.findLastIndex(({ time }) => time <= start);
    const needed = files.slice(Math.max(0, first));
    if (last?.folder !== this.folder || !last.readers.has(needed[0]?.name ?? ''))
      last = { folder: this.folder, readers: new Map(), replay: new Replay(this.session) };
    const { readers, replay } = last;
    for (const { name } of needed) {
      const reader = readers.get(name) ?? new LineReader(join(this.folder, name));
      readers.set(name, reader);
      const lines = parseLines(reader.lines(), (text) => (text ? (parseJsonLine(text) as Line) : undefined));
      ignoringStateErrors(() => {
        for (const line of lines) replay.apply(line);
      });
    }
    return replay;
  }
}

export const turnsOf = (place: Place, session: string, writer?: string): Turns =>
  new SessionTurns(place, session, writer);
