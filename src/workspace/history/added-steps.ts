import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { unique } from '../../lib/values.ts';
import type { Store } from '../store/store.ts';
import type { Step } from './step.ts';

/** For each folder that was added to a project, the sessions that have run a program in it. */
interface Added {
  v: 1;
  sessions: Record<string, string[]>;
}

const fileOf = ({ folder }: Store): string => join(folder, 'added.json');
const sessionsOf = (store: Store): Added['sessions'] => readRecord<Added>(fileOf(store))?.sessions ?? {};

export function noteAdded(roots: string[], session: string, store: Store): void {
  const sessions = sessionsOf(store);
  for (const root of roots) sessions[root] = unique([...(sessions[root] ?? []), session]);
  writeRecord(fileOf(store), { v: 1, sessions } satisfies Added);
}

/** Both histories hold what a call did to the files that it names. */
function joined(own: Step, other: Step): Step {
  const known = new Set([...own.changes, ...(own.uncertain ?? [])].map(({ path }) => path));
  const isNew = ({ path }: { path: string }): boolean => !known.has(path);
  return {
    ...other,
    ...own,
    changes: [...own.changes, ...other.changes.filter(isNew)],
    moves: own.moves ?? other.moves,
    git: own.git && other.git ? [...own.git, ...other.git] : (own.git ?? other.git),
    uncertain: other.uncertain ? [...(own.uncertain ?? []), ...other.uncertain.filter(isNew)] : own.uncertain,
  };
}

/** A project's steps, oldest first, with what its sessions did in added folders. A call has one id in all histories. */
export function withAddedSteps(store: Store, stepsIn: (store: Store) => Step[]): Step[] {
  const steps = new Map(stepsIn(store).map((step) => [step.id, step]));
  for (const [root, sessions] of Object.entries(sessionsOf(store))) {
    for (const step of stepsIn(store.at(root))) {
      const own = steps.get(step.id);
      if (step.session && sessions.includes(step.session)) steps.set(step.id, own ? joined(own, step) : step);
      // An undo that was run in that folder has taken back only the files there.
      else if (!own && step.undoes?.some((id) => steps.has(id))) steps.set(step.id, { ...step, partial: true } as Step);
    }
  }
  return [...steps.values()].sort((one, other) => one.time - other.time);
}
