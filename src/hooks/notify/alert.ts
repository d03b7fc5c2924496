import { basename } from 'node:path';
import type { Place } from '../../lib/paths/place.ts';
import { oneLine } from '../../lib/text.ts';

/** Every title starts with a letter: a dash would be read as an option, and a digit as another terminal command. */
const TITLES = {
  done: 'Claude is done',
  unfinished: 'Claude stopped with work unfinished',
  permission: 'Claude needs permission',
  input: 'Claude needs input',
  error: 'Claude stopped on an error',
  subagent: 'A subagent is done',
  test: 'Belay works',
};

/** Short enough for every service and terminal, even when each character has to be escaped. */
const LONGEST_NAME = 60;
const LONGEST_MESSAGE = 200;

/** Title and message are each one printable line, and never empty. */
export interface Alert {
  event: keyof typeof TITLES;
  project: string;
  title: string;
  message: string;
}

/** `text` must be masked already. */
export function alertOf(event: Alert['event'], text: string, place: Place): Alert {
  const project = oneLine(basename(place.project) || place.project, LONGEST_NAME);
  const message = oneLine(text, LONGEST_MESSAGE) || `${TITLES[event]}.`;
  return { event, project, title: `${TITLES[event]} in ${project}`, message };
}
