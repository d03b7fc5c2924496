import { basename } from 'node:path';
import type { Context } from '../../core/context.ts';
import { oneLine } from '../../lib/text.ts';

/** Every title starts with a letter: a dash would be read as an option, and a digit as another terminal command. */
const titlesFor = (agent: string) => ({
  done: `${agent} is done`,
  unfinished: `${agent} stopped with work unfinished`,
  permission: `${agent} needs permission`,
  input: `${agent} needs input`,
  error: `${agent} stopped on an error`,
  subagent: 'A subagent is done',
  test: 'Belay works',
});

/** Short enough for every service and terminal, even when each character has to be escaped. */
const LONGEST_NAME = 60;
const LONGEST_MESSAGE = 200;
const LONGEST_REPORT = 400;

export type Sender = Pick<Context, 'place' | 'host'>;

/** Title and message are each one printable line, and never empty. */
export interface Alert {
  event: keyof ReturnType<typeof titlesFor>;
  project: string;
  /** The agent program that it is about. */
  app: string;
  title: string;
  message: string;
}

/** `text` and `report` must be masked already. */
export function alertOf(event: Alert['event'], text: string, { place, host }: Sender, report = ''): Alert {
  const title = titlesFor(host.agentName)[event];
  const project = oneLine(basename(place.project) || place.project, LONGEST_NAME);
  const parts = [oneLine(text, LONGEST_MESSAGE), oneLine(report, LONGEST_REPORT)];
  const message = parts.filter(Boolean).join(' | ') || `${title}.`;
  return { event, project, app: host.name, title: `${title} in ${project}`, message };
}
