import { messageOf } from '../../lib/values.ts';
import type { Prohibition, Requirement } from './settings.ts';

// Mistakes that the schema lets through, and with which a rule would never fire. Each fault starts with its key.

function faultInCommand(run: string): string | undefined {
  const bare = run.replace(/"[^"]*"|'[^']*'/g, '');
  if (/[;&|<>\n]|\$\(/.test(bare)) return 'run must be one command, without a pipe, a redirection or &&';
  if (/^\s*\w+=/.test(bare)) return "run must start with the program's name, not with a variable";
  return /["']/.test(bare) ? 'run has a quote that is not closed' : undefined;
}

function faultInPattern(add: string): string | undefined {
  if (/^\/.+\/[gimsu]*$/.test(add) && add.split('/').length === 3 && /[\\^$*+?]|\/[gimsu]+$/.test(add))
    return 'add must be a regular expression without slashes around it';
  if (/[\b\n]/.test(add))
    return 'add is matched against one line at a time, and in JSON each backslash is written twice';
  try {
    new RegExp(add);
  } catch (error) {
    return `add is not a regular expression (${messageOf(error)})`;
  }
}

function faultInGlobs(key: string, globs: string | readonly string[] | undefined): string | undefined {
  const selects = [globs ?? '*'].flat().some((glob) => glob.trim() !== '' && !glob.startsWith('!'));
  return selects ? undefined : `${key} needs a glob that selects files`;
}

export function faultIn(entry: Prohibition | Requirement): string | undefined {
  if ('before' in entry) return faultInCommand(entry.run);
  const { change, add, run, tracked } = entry;
  if ([change, add, run].filter((value) => value !== undefined).length !== 1)
    return 'it needs exactly one of change, add and run';
  if (entry.in !== undefined && add === undefined) return 'in goes only with add';
  if (run !== undefined) return tracked === undefined ? faultInCommand(run) : 'tracked goes only with change or add';
  return add === undefined ? faultInGlobs('change', change) : (faultInPattern(add) ?? faultInGlobs('in', entry.in));
}

export const isSound = (entry: Prohibition | Requirement): boolean => faultIn(entry) === undefined;
