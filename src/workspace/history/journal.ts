import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appendText } from '../../core/state/records.ts';
import { namesIn } from '../../lib/files.ts';
import { readTail, sizeOf } from '../../lib/lines.ts';
import { orUndefined } from '../../lib/values.ts';
import { noteRoot } from '../store/renames.ts';
import type { Project } from '../store/store.ts';
import type { Step } from './step.ts';

/** A place in a journal, from which on it can be read. */
export interface Position {
  day: string;
  offset: number;
}

const dayOf = (time: number): string => `${new Date(time).toISOString().slice(0, 10)}.jsonl`;
const today = (): string => dayOf(Date.now());
export const startOfDay = (time: number): Position => ({ day: dayOf(time), offset: 0 });
const journalFolder = (project: string): string => join(project, 'steps');

export const register = ({ folder, root }: Project): void => noteRoot(folder, root);

/** Adds a step. One that is added again under the same id replaces the first. */
export function appendStep(project: Project, step: Step): void {
  register(project);
  // The first line feed ends a line that a full disk has cut short.
  appendText(join(journalFolder(project.folder), today()), `\n${JSON.stringify(step)}\n`);
}

export function endOfJournal({ folder }: Project): Position {
  const day = today();
  return { day, offset: sizeOf(join(journalFolder(folder), day)) };
}

/** The steps in a project's folder, in the order in which they began. */
export function readJournal(project: string, from: Position = { day: '', offset: 0 }): Step[] {
  const days = namesIn(journalFolder(project)).filter((day) => day >= from.day);
  const steps = new Map<string, Step>();
  for (const day of days.sort()) {
    const file = join(journalFolder(project), day);
    const text = day === from.day ? readTail(file, from.offset) : readFileSync(file);
    for (const line of text.toString().split('\n').filter(Boolean)) {
      const step = orUndefined<Step>(() => JSON.parse(line));
      if (Array.isArray(step?.changes)) steps.set(step.id, step);
    }
  }
  return [...steps.values()].sort((one, other) => one.time - other.time);
}
