import { statOf } from '../../lib/files.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { readJournal } from '../history/journal.ts';
import type { Change } from '../history/step.ts';
import type { Version } from '../history/version.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { readSnapshot, snapshotFile } from '../snapshots/stored.ts';
import { type OpenCall, OpenCalls } from '../tracker/open-calls.ts';

/** What a copy is to the user, in the order in which copies go when room is short. */
const WORTHS = [
  /** What a call left, which only a report shows. */
  'result',
  /** Neither the first nor the last of a file's earlier versions. */
  'intermediate',
  /** A copy of a file that still exists, or that git holds. */
  'existing',
  /** It belongs to a call whose changes are not worked out yet. */
  'open',
  /** The only copy of something that was removed, or that a call is about to remove. */
  'only',
] as const;

export interface Use {
  worth: (typeof WORTHS)[number];
  time: number;
  /** Of an only copy: what was removed. */
  removed?: string;
}

export const rankOf = (use: Use | undefined): number => (use ? WORTHS.indexOf(use.worth) : -1);

const hashOf = (version: Version): string | undefined => (version.kind === 'file' ? version.hash : undefined);

/** The best use of each copy, by its hash. */
class Uses extends Map<string, Use> {
  note(hash: string | undefined, use: Use): void {
    const best = hash ? this.get(hash) : undefined;
    const isBetter = rankOf(use) > rankOf(best) || (use.worth === best?.worth && use.time > best.time);
    if (hash && isBetter) this.set(hash, use);
  }
}

type Dated = Change & { time: number };

/** `surviving`: the contents that some file holds now, after a move or an undo. */
function noteFile(changes: Dated[], surviving: Set<string | undefined>, uses: Uses): void {
  const saved = changes.filter(({ before }) => before.kind === 'file');
  const removals = saved.filter(({ after }) => after.kind === 'absent');
  const isAnEndOf = (list: Dated[], change: Dated): boolean => change === list[0] || change === list.at(-1);
  for (const change of saved) {
    const { path, before, time } = change;
    const isElsewhere = (before.kind === 'file' && before.git) || surviving.has(hashOf(before));
    if (isAnEndOf(removals, change) && !isElsewhere) uses.note(hashOf(before), { worth: 'only', time, removed: path });
    else uses.note(hashOf(before), { worth: isAnEndOf(saved, change) ? 'existing' : 'intermediate', time });
  }
  for (const { after, time } of changes) uses.note(hashOf(after), { worth: 'result', time });
}

function noteSteps(project: string, uses: Uses): void {
  const byPath = new Map<string, Dated[]>();
  for (const { changes, uncertain = [], dropped = [], time } of readJournal(project)) {
    for (const change of [...changes, ...uncertain].map((each) => ({ ...each, time })))
      byPath.get(change.path)?.push(change) ?? byPath.set(change.path, [change]);
    for (const { pack, kind, commit } of dropped)
      uses.note(pack, { worth: 'only', time, removed: `the ${kind} ${commit.slice(0, 7)}` });
  }
  const surviving = new Set<string | undefined>();
  for (const [path, changes] of byPath) {
    const last = changes.at(-1)?.after;
    if (last?.kind === 'file' && entryAt(path)?.size === last.size) surviving.add(last.hash);
  }
  for (const changes of byPath.values()) noteFile(changes, surviving, uses);
}

function noteOpenCall(
  { files, dropped = [], step, endedAt }: OpenCall,
  snapshot: Snapshot | undefined,
  uses: Uses,
): void {
  const { time } = step;
  for (const { pack } of dropped) uses.note(pack, { worth: 'only', time });
  for (const [path, { version }] of Object.entries({ ...snapshot?.files, ...files })) {
    if (!entryAt(path)) uses.note(hashOf(version), { worth: 'only', time, removed: path });
    else uses.note(hashOf(version), { worth: files[path] && !endedAt ? 'only' : 'open', time });
  }
}

export function usesOfCopies(projects: string[]): Map<string, Use> {
  const uses = new Uses();
  for (const project of projects) {
    noteSteps(project, uses);
    const open = new OpenCalls(project);
    for (const key of open.keys()) {
      const call = open.get(key);
      if (call) noteOpenCall(call, open.snapshotOf(key), uses);
    }
    const time = statOf(snapshotFile(project))?.mtimeMs ?? 0;
    for (const { version } of Object.values(readSnapshot(project)?.files ?? {}))
      uses.note(hashOf(version), { worth: 'existing', time });
  }
  return uses;
}
