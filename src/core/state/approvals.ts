import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, statOf, textIfReadable } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest, firstFew } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { readRecord, sessionFolder, sessionsFolder, writeRecord } from './records.ts';

/** What the user is offered when a rule stops a call. */
export interface Stop {
  /** 1: stored by 0.2.0, before rules had scopes of their own. */
  v: 1 | 2;
  id: string;
  project: string;
  session: string;
  rule: string;
  /** What it covers, in words, with secrets masked. */
  scopes: string[];
  /** Their digests, which decide. */
  keys: string[];
}

export interface Approval extends Stop {
  lasts: 'once' | 'session' | 'always';
  time: number;
}

export const STOP_ID = /^[0-9a-f]{8}$/;

/** An approval that was never used must not surprise anyone later. A session can be resumed for 30 days. */
const DAYS: Record<Approval['lasts'], number> = { once: 1, session: 30, always: Number.POSITIVE_INFINITY };

/** The top of the main working tree, so that approvals hold in subfolders and worktrees too. */
const projectOf = ({ roots, project }: Place): string => roots.at(-1) ?? project;
const folderOf = (place: Place, project = projectOf(place)): string =>
  join(place.stateDir, 'approvals', digest(project));
const holdFile = (place: Place, id: string, project?: string): string => join(folderOf(place, project), `${id}.held`);

export function stopOf(
  place: Place,
  session: string,
  { rule, scopes, keys }: Pick<Stop, 'rule' | 'scopes' | 'keys'>,
): Stop {
  const project = projectOf(place);
  return {
    v: 2,
    id: digest([project, session, rule, ...keys].join('\n')).slice(0, 8),
    project,
    session,
    rule,
    scopes,
    keys,
  };
}

/** A record of a later version allows nothing, since it may hold terms that this one does not know. */
function read<T extends Stop>(file: string): T | undefined {
  const record = readRecord<T>(file);
  const isWhole =
    (record?.v === 1 || record?.v === 2) &&
    STOP_ID.test(record.id) &&
    [record.scopes, record.keys].every(Array.isArray);
  return isWhole ? record : undefined;
}

/** An approval by 0.2.0 covers the command that it was given for. One for a path or a script does not record that. */
export function needsRenewal({ v, scopes }: Stop): boolean {
  return v === 1 && scopes.some((text) => !/^`|^this \S+ call$/.test(text));
}

/** A stop's scopes in a few words. Those that start alike share their start: `changing A in .env, B in .env`. */
export function scopeText({ scopes: [first = '', ...rest] }: Stop, shown = 3): string {
  const start = /^discarding the present content of |^\w+ing /.exec(first)?.[0] ?? '';
  return firstFew([first, ...rest.map((text) => (text.startsWith(start) ? text.slice(start.length) : text))], shown);
}

export function saveStop(place: Place, stop: Stop): void {
  writeRecord(join(sessionFolder(place, stop.session), 'stops', `${stop.id}.json`), stop);
}

/** Looks in every session, because the user may answer from a terminal. */
export function findStop(place: Place, id: string): Stop | undefined {
  const folder = sessionsFolder(place);
  return namesIn(folder).flatMap((session) => read(join(folder, session, 'stops', `${id}.json`)) ?? [])[0];
}

/** The stops of the last day that are still open in this project, the latest first. */
export function recentStops(place: Place, session?: string): Stop[] {
  const sessions = session
    ? [sessionFolder(place, session)]
    : namesIn(sessionsFolder(place)).map((name) => join(sessionsFolder(place), name));
  const files = sessions.flatMap((folder) => namesIn(join(folder, 'stops')).map((name) => join(folder, 'stops', name)));
  const granted = new Set(approvalsIn(place).map(({ id }) => id));
  return files
    .map((file) => ({ file, time: statOf(file)?.mtimeMs ?? 0 }))
    .filter(({ time }) => Date.now() - time < DAY_MS)
    .sort((a, b) => b.time - a.time)
    .flatMap(({ file }) => read(file) ?? [])
    .filter((stop) => stop.project === projectOf(place) && !granted.has(stop.id) && !needsRenewal(stop));
}

function storedIn(folder: string): Approval[] {
  return namesIn(folder).flatMap((name) => (name.endsWith('.json') && read<Approval>(join(folder, name))) || []);
}

const isLive = ({ lasts, time }: Approval): boolean => Date.now() - time < DAYS[lasts] * DAY_MS;

/** The project's approvals, those of all its sessions included, oldest first. */
export function approvalsIn(place: Place): Approval[] {
  return storedIn(folderOf(place))
    .filter(isLive)
    .sort((a, b) => a.time - b.time);
}

export function grant(place: Place, stop: Stop, lasts: Approval['lasts']): Approval {
  const folder = folderOf(place, stop.project);
  for (const old of storedIn(folder)) if (!isLive(old)) revoke(place, old.id, stop.project);
  const approval = { ...stop, lasts, time: Date.now() };
  writeRecord(join(folder, `${stop.id}.json`), approval);
  rmSync(holdFile(place, stop.id, stop.project), { force: true });
  return approval;
}

export function revoke(place: Place, id: string, project?: string): void {
  rmSync(join(folderOf(place, project), `${id}.json`), { force: true });
  rmSync(holdFile(place, id, project), { force: true });
}

/** The call that has been let through on an approval for one call, and has not ended yet. */
export const holderOf = (place: Place, id: string): string | undefined => textIfReadable(holdFile(place, id));

/** Whether the call now holds the approval. Of two calls side by side, only one does. */
export function hold(place: Place, id: string, call: string): boolean {
  orUndefined(() => writeFileSync(holdFile(place, id), call, { flag: 'wx', mode: 0o600 }));
  return holderOf(place, id) === call;
}

export function release(place: Place, id: string, call: string): void {
  if (holderOf(place, id) === call) rmSync(holdFile(place, id), { force: true });
}
