import { dirname, extname, join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { memoize } from '../../lib/memoize.ts';
import type { Place } from '../../lib/paths/place.ts';
import { findProgram } from '../../lib/process/programs.ts';
import { foldersAbove } from '../../lib/process/project.ts';
import { messageOf } from '../../lib/values.ts';
import type { Formatter, Target } from './formatter.ts';
import { formatters } from './formatters.ts';

interface Configured {
  formatter: Formatter;
  config: string;
  /** Why the config cannot be read. */
  fault?: string;
}

function configIn(folder: string, formatter: Formatter): Configured | undefined {
  for (const [name, approves] of Object.entries(formatter.configs)) {
    const config = join(folder, name);
    try {
      if (statOf(config)?.isFile() && (approves === true || approves(config))) return { formatter, config };
    } catch (error) {
      return { formatter, config, fault: messageOf(error) };
    }
  }
  return undefined;
}

/** Each of the candidates that is configured in `folders`, with its nearest config, nearest first. */
export function configuredIn(folders: readonly string[], candidates: readonly Formatter[]): Configured[] {
  const found = new Map<Formatter, Configured>();
  for (const folder of folders) {
    for (const formatter of candidates) {
      const configured = found.get(formatter) ?? configIn(folder, formatter);
      if (configured) found.set(formatter, configured);
    }
  }
  return [...found.values()];
}

export function formattersOfKind(file: string): Formatter[] {
  const extension = extname(file).slice(1).toLowerCase();
  return formatters().filter(({ extensions }) => extensions.split(' ').includes(extension));
}

/** One call may edit thousands of files, which share their folders. */
const configuredFor = memoize((place: Place) =>
  memoize((formatter: Formatter) => {
    const isIn = memoize((folder: string) => configIn(folder, formatter) !== undefined);
    return memoize((folder: string) => foldersAbove(folder, place).some(isIn));
  }),
);

/** Whether a formatter of the file's kind is configured for it, soundly or not. */
export function hasFormatter(file: string, place: Place): boolean {
  return formattersOfKind(file).some((formatter) => configuredFor(place)(formatter)(dirname(file)));
}

/** The one formatter that the project has for a file. Throws when its config is broken. */
export function formatterFor(file: string, place: Place): { formatter: Formatter; target: Target } | undefined {
  const folders = foldersAbove(dirname(file), place);
  const found = configuredIn(folders, formattersOfKind(file));
  const chosen = found.find(({ formatter, config }) => !formatter.yields?.({ file, config, folders })) ?? found[0];
  if (chosen?.fault) throw new Error(chosen.fault);
  return chosen && { formatter: chosen.formatter, target: { file, config: chosen.config, folders } };
}

export function programOf({ name, programs = [name] }: Formatter, folder: string, place: Place): string | undefined {
  return findProgram(programs, folder, place);
}

/** The formatters that are configured for a folder. One that is not installed has no `program`. */
export function formattersIn(folder: string, place: Place): { name: string; config: string; program?: string }[] {
  return configuredIn(foldersAbove(folder, place), formatters()).map(({ formatter, config }) => ({
    name: formatter.name,
    config,
    program: programOf(formatter, folder, place),
  }));
}
