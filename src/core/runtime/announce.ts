import { shownFrom } from '../../lib/files.ts';
import { unique } from '../../lib/values.ts';
import { Debounce } from '../state/debounce.ts';
import { debounceFolder } from '../state/prune.ts';
import type { Exchange } from './exchange.ts';
import type { Setup } from './setup.ts';

const HOUR = 60 * 60;

function whatIsOff({ switch: { files }, settings, place }: Setup): string[] {
  const shown = (file: string): string => shownFrom(place.project, file);
  const switched = files
    .filter(({ off }) => off.length > 0)
    .map(({ file, off }) => `${off === 'all' ? 'every hook' : off.join(', ')} switched off by ${shown(file)}.`);
  return [...switched, ...settings.loosened.map(({ file, key }) => `${shown(file)} loosens ${key}.`)];
}

function whatIsHidden({ sandbox, host, allOff }: Setup): string[] {
  if (!sandbox || allOff) return [];
  const lost = 'no file is saved for undo, no call is logged, and your personal settings and approvals do not apply';
  return [`the sandbox of ${host.name} hides your home folder, so ${lost}. To change that, ${sandbox.fix}.`];
}

function whatIsWrong({ switch: killSwitch, settings, allOff, host }: Setup): string[] {
  if (allOff) return [];
  const keys = unique(settings.untrusted.map(({ key }) => key)).join(', ');
  const untrusted = keys
    ? [`this project's ${keys} will not run until you approve it with ${host.command('trust')}.`]
    : [];
  return [...killSwitch.problems, ...settings.problems, ...untrusted];
}

/** At a start, all that is off or wrong. At other events, a problem that the user has not been told of lately. */
export function announcements(exchange: Exchange, isStart: boolean): string[] {
  const { setup } = exchange;
  const window = new Debounce(debounceFolder(setup.place), HOUR);
  // A sandbox can be turned on in mid-session. Where nothing is kept, each event would repeat the notice.
  const hidden = isStart || setup.sandbox?.stateDir ? whatIsHidden(setup) : [];
  const problems = [...hidden, ...whatIsWrong(setup)].filter(
    (problem) => !window.isRepeat(exchange.keyOf(problem)) || isStart,
  );
  return [...(isStart ? whatIsOff(setup) : []), ...problems].map((line) => `Belay: ${line}`);
}

/** Once in a session, in a program that Belay does not support. */
export function notGuarding(exchange: Exchange): string | undefined {
  const { place, host, allOff } = exchange.setup;
  if (allOff || new Debounce(debounceFolder(place), 24 * HOUR).isRepeat(exchange.keyOf(host.id))) return undefined;
  return `Belay does not support ${host.name}, so it is not guarding this session.`;
}
