import { devNull } from 'node:os';
import type { Hook } from '../../core/hook.ts';
import { readSetup, type Setup } from '../../core/runtime/setup.ts';
import type { PastCall } from '../../hosts/claude-code/transcripts.ts';
import { subjectOf } from '../../hosts/fields.ts';
import { shownFrom } from '../../lib/files.ts';
import { placeOf } from '../../lib/paths/place.ts';
import { oneLine } from '../../lib/text.ts';
import { callOf, type Decision, decisionOn } from '../decision.ts';
import { covers } from '../switch-text.ts';

export interface Stop extends Decision, Pick<PastCall, 'time' | 'session' | 'tool'> {
  /** The command or the file, masked. */
  subject: string;
  /** Without git's answers the verdict or its reason would differ, so it may have been another on the day. */
  restsOnGit: boolean;
}

/** The setup with just the named hooks and rules in force, whatever the switch and the settings say of them. */
export function setupToTry(names: readonly string[], available: Hook[], usual: Setup): Setup {
  if (names.length === 0) return usual;
  const setup = readSetup(available, usual.host, usual.place);
  const hooks = setup.available.filter((hook) => names.some((name) => covers(hook.name, name)));
  const isOn = (asked: string): boolean =>
    asked.includes('/') ? names.some((name) => covers(name, asked)) : setup.isOn(asked);
  return { ...setup, hooks, isOn };
}

/** What the guards would do with a past call today. Undefined for a pass. */
export function stopOf({ time, session, cwd, tool, input }: PastCall, project: string, setup: Setup): Stop | undefined {
  const decisionWith = (variables: NodeJS.ProcessEnv): Decision => {
    const place = placeOf(cwd, { ...setup.place.env, ...variables }, project);
    return decisionOn(callOf(tool, input, place), { ...setup, place });
  };
  const decision = decisionWith({});
  if (decision.verdict === 'pass') return undefined;
  const withoutGit = decisionWith({ GIT_DIR: devNull });
  const { command, file } = subjectOf(input);
  const subject = command ?? (file === undefined ? JSON.stringify(input) : shownFrom(project, file));
  return {
    time,
    session,
    tool,
    subject: oneLine(setup.secrets().mask(subject), 500),
    ...decision,
    restsOnGit: withoutGit.reasons[0] !== decision.reasons[0],
  };
}
