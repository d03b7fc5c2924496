import type { Context } from '../../core/context.ts';
import { oneLine, printable } from '../../lib/text.ts';
import { type Project, projectOf } from '../store/store.ts';
import { DailyLog } from './daily-log.ts';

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

const log = new DailyLog<Prompt>('prompts');

export function recordPrompt(text: string, context: Context): void {
  const { place, session, host, turns, isOn, secrets } = context;
  if (!isOn('undo') && !isOn('summary')) return;
  const { id, time } = turns.current();
  const [firstLine = ''] = text.trimStart().split(/[\r\n]/, 1);
  const line = oneLine(secrets().mask(printable(firstLine)), LONGEST_LINE);
  log.append(projectOf(place), { id, time, session, agent: host.name, line });
}

const isRepeatedBy = (prompt: Prompt, next: Prompt | undefined): boolean =>
  next?.session === prompt.session && next.line === prompt.line && next.time - prompt.time < SAME_PROMPT_MS;

/** The prompts of all sessions in a working tree, oldest first. A `Store` is a `Project`. */
export function promptsIn(project: Project, since = 0): Prompt[] {
  return log.read(project, since).filter((prompt, at, all) => !isRepeatedBy(prompt, all[at + 1]));
}
