import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, readText, stampOf, statOf } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import type { DecodedCall, ToolCall } from '../call.ts';
import type { HostEvent } from '../events.ts';
import { ignoringStateErrors, readRecord, writeRecord } from '../state/records.ts';
import type { Exchange } from './exchange.ts';

// The result of an edit tells the model nothing new, so the plugin starts no script after one. The session's next event
// reads from the files whether the edit was made.

interface Target {
  /** Of the file as the call found it. Absent where there was none. */
  stamp?: string;
  /** Of the text that the call means to leave, where that is known. Null where it removes the file. */
  digest?: string | null;
}

interface Awaited extends Pick<DecodedCall, 'id' | 'tool' | 'file'> {
  v: 1;
  cwd: string;
  agent?: string;
  targets: Record<string, Target>;
  /** A later call has begun, which may be the one that changes the files. */
  isOvertaken?: true;
}

/** A call that has ended without an event. `isDoubtful`: its files have changed, but not to what it meant to write. */
export interface InferredEnd {
  call: DecodedCall;
  cwd: string;
  agent?: string;
  isDoubtful: boolean;
}

/** These cannot come between a call's start and its own dialog. */
const LOOKS_AT: readonly HostEvent['name'][] = ['call', 'ended', 'batch', 'stop', 'prompt'];

const folderOf = (exchange: Exchange): string => exchange.sessionPath('awaited');

/** Agents keep a file's kind of line end, and take a deleted line's with it. */
const digestOf = (text: string | undefined): string | undefined => text && digest(text.replace(/[\r\n]/g, ''));

function stampAt(path: string): string | undefined {
  const stats = statOf(path);
  return stats && stampOf(stats);
}

/** Before a call whose end will not be reported, keeps what its files are and are to become. */
export function awaitEnd(call: ToolCall, exchange: Exchange): void {
  const { setup, about } = exchange;
  if (!call.id || !setup.host.unreportedTools?.includes(call.tool) || setup.hooks.length === 0) return;
  ignoringStateErrors(() => {
    const targets: Awaited['targets'] = {};
    for (const effect of call.effects()) {
      if (effect.kind !== 'write' && effect.kind !== 'remove') continue;
      const meant = effect.kind === 'write' ? digestOf(orUndefined(() => effect.after?.())) : null;
      targets[effect.path] = { stamp: stampAt(effect.path), digest: meant };
    }
    const { id, tool, file } = call;
    const awaited: Awaited = { v: 1, id, tool, file, cwd: setup.place.cwd, agent: about.agent, targets };
    // It takes the place of a refused call for the same files, which would otherwise seem to have run too.
    writeRecord(join(folderOf(exchange), `${digest(Object.keys(targets).join('\n'))}.json`), awaited);
  });
}

function isAsMeant([path, target]: [string, Target]): boolean {
  if (target.digest === null) return !statOf(path);
  return target.digest !== undefined && target.digest === digestOf(orUndefined(() => readText(path)));
}

function endOf({ id, tool, file, cwd, agent, targets }: Awaited, isDoubtful: boolean): InferredEnd {
  const operations: DecodedCall['operations'] = () =>
    Object.keys(targets).map((path) => ({ kind: 'insert', path, text: '' }));
  return { call: { id, tool, file, input: {}, operations }, cwd, agent, isDoubtful };
}

function lookAt(record: string, event: HostEvent, { about }: Exchange): InferredEnd | undefined {
  const awaited = readRecord<Awaited>(record);
  if (awaited?.v !== 1) return undefined;
  // A failure is reported after all.
  if (event.name === 'ended' && event.call.id === awaited.id) return void rmSync(record);
  const targets = Object.entries(awaited.targets);
  if (targets.some(([path, { stamp }]) => stampAt(path) !== stamp)) {
    const isDoubtful = !targets.every(isAsMeant);
    // This throws in all but one of the processes that have found it.
    rmSync(record);
    return isDoubtful && awaited.isOvertaken ? undefined : endOf(awaited, isDoubtful);
  }
  if (awaited.agent !== about.agent) return undefined;
  // It was refused or has failed. Within a turn it may yet run: Copilot announces a whole batch first.
  if (event.name === 'stop' || event.name === 'prompt') rmSync(record);
  else if (!awaited.isOvertaken) writeRecord(record, { ...awaited, isOvertaken: true });
  return undefined;
}

/** The awaited calls that have ended by the time of an event. Each is given out once. */
export function takeEnds(event: HostEvent, exchange: Exchange): InferredEnd[] {
  const { host, hooks } = exchange.setup;
  if (!host.unreportedTools || hooks.length === 0 || !LOOKS_AT.includes(event.name)) return [];
  const names = (orUndefined(() => namesIn(folderOf(exchange))) ?? []).filter((name) => name.endsWith('.json'));
  return names.flatMap((name) => orUndefined(() => lookAt(join(folderOf(exchange), name), event, exchange)) ?? []);
}
