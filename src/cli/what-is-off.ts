import type { Setup } from '../core/runtime/setup.ts';
import { switchFileIn } from '../core/settings/switch.ts';
import { shownPath } from '../lib/paths/shown.ts';
import { ownCommand } from './own-command.ts';

interface OffSource {
  /** Hooks and rules. */
  names: string[] | 'all';
  /** As a sentence. */
  summary: string;
  /** How to turn them back on. */
  remedy: string;
}

function sourceOf(names: OffSource['names'], where: string, remedy: string): OffSource {
  return { names, summary: `Turned off by ${where}: ${names === 'all' ? 'every hook' : names.join(', ')}.`, remedy };
}

/** All that the switch files and the settings turn off. */
export function whatIsOff({ switch: { files }, settings, place }: Setup): OffSource[] {
  const switched = files.map(({ file, off }) => {
    const command = ownCommand(file === switchFileIn(place.configDir) ? 'on --global' : 'on');
    return sourceOf(off, shownPath(file, place), `Run "${command}".`);
  });
  const set = Object.entries(settings.hooks).flatMap(([hook, { enabled, rules }]) => {
    const key = `${hook}.${enabled ? 'rules' : 'enabled'}`;
    const offRules = Object.keys(rules).filter((rule) => rules[rule] === 'off');
    const where = (settings.origins[key] ?? []).map((file) => shownPath(file, place)).join(' or ');
    return sourceOf(enabled ? offRules.map((rule) => `${hook}/${rule}`) : [hook], where, `Change ${key} there.`);
  });
  return [...switched, ...set].filter(({ names }) => names.length > 0);
}

/** The mistakes in the switch file and the settings. What they concern does not apply. */
export const mistakesIn = (setup: Setup): string[] => [...setup.switch.problems, ...setup.settings.problems];
