import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { appendText } from '../../core/state/records.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { namesIn, readText, statOf } from '../../lib/files.ts';
import { parseJsonLine, parseLines } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { oneLine, printable } from '../../lib/text.ts';
import { register } from '../history/journal.ts';
import { DEFAULT_SETTINGS, type UndoSettings } from '../store/settings.ts';
import { type Project, projectOf, projectsFolder } from '../store/store.ts';

// A working tree's prompts lie beside its steps, one file for each day, so that they expire and are purged with them.

export interface Prompt {
  /** The turn's id, as in `Step.turn`. */
  id: string;
  time: number;
  session: string;
  /** The agent program, such as `Claude Code`. */
  agent: string;
  /** The first line, masked and cut. It is for the user's own screen, and never goes into an alert or the log. */
  line: string;
}

const LONGEST_LINE = 120;
/** Single-hook scripts that run side by side each record the prompt. */
const SAME_PROMPT_MS = 2000;
const FILE_NAME = /^prompts\.[\d-]+\.jsonl$/;

const fileNameAt = (time: number): string => `prompts.${new Date(time).toISOString().slice(0, 10)}.jsonl`;
const filesIn = (folder: string): string[] => namesIn(folder).filter((name) => FILE_NAME.test(name));

/** Undo's cleanup does this while undo is on. */
function removeExpired(place: Place, keepDays: number): void {
  const oldest = fileNameAt(Date.now() - keepDays * DAY_MS);
  for (const folder of namesIn(projectsFolder(place)).map((name) => join(projectsFolder(place), name)))
    for (const name of filesIn(folder)) if (name < oldest) rmSync(join(folder, name), { force: true });
}

export function recordPrompt(text: string, context: Context): void {
  const { place, session, host, turns, isOn, secrets, settingsOf } = context;
  if (!isOn('undo') && !isOn('summary')) return;
  const { id, time } = turns.current();
  const project = projectOf(place);
  const file = join(project.folder, fileNameAt(time));
  if (!isOn('undo') && !statOf(file))
    removeExpired(place, { ...DEFAULT_SETTINGS, ...(settingsOf('undo') as Partial<UndoSettings>) }.keepDays);
  const [firstLine = ''] = text.trimStart().split(/[\r\n]/, 1);
  const line = oneLine(secrets().mask(printable(firstLine)), LONGEST_LINE);
  register(project);
  // The first line feed ends a line that a full disk has cut short.
  appendText(file, `\n${JSON.stringify({ id, time, session, agent: host.name, line } satisfies Prompt)}\n`);
}

function parsePrompt(text: string): Prompt | undefined {
  const fields = text ? parseJsonLine(text) : undefined;
  return typeof fields?.line === 'string' && typeof fields.time === 'number'
    ? (fields as unknown as Prompt)
    : undefined;
}

const isRepeatedBy = (prompt: Prompt, next: Prompt | undefined): boolean =>
  next?.session === prompt.session && next.line === prompt.line && next.time - prompt.time < SAME_PROMPT_MS;

/** The prompts of all sessions in a working tree, oldest first. A `Store` is a `Project`. */
export function promptsIn({ folder }: Project, since = 0): Prompt[] {
  return filesIn(folder)
    .filter((name) => name >= fileNameAt(since))
    .flatMap((name) => [...parseLines(readText(join(folder, name))?.split('\n') ?? [], parsePrompt)])
    .filter(({ time }) => time >= since)
    .sort((one, other) => one.time - other.time)
    .filter((prompt, at, all) => !isRepeatedBy(prompt, all[at + 1]));
}
