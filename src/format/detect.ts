import { dirname, extname, join } from 'node:path';
import type { Place } from '../effects/place.ts';
import { findProgram } from '../process/programs.ts';
import { foldersAbove } from '../process/project.ts';
import { statOf } from '../support/files.ts';
import type { Formatter, Target } from './formatter.ts';
import { formatters } from './formatters.ts';

interface Configured {
  formatter: Formatter;
  config: string;
}

function configIn(folder: string, { configs }: Formatter): string | undefined {
  for (const [name, approves] of Object.entries(configs)) {
    const path = join(folder, name);
    if (statOf(path)?.isFile() && (approves === true || approves(path))) return path;
  }
  return undefined;
}

/** Each of the candidates that is configured in `folders`, with its nearest config, nearest first. */
function configuredIn(folders: readonly string[], candidates: readonly Formatter[]): Configured[] {
  const found = new Map<Formatter, string>();
  for (const folder of folders) {
    for (const formatter of candidates) {
      const config = found.get(formatter) ?? configIn(folder, formatter);
      if (config) found.set(formatter, config);
    }
  }
  return Array.from(found, ([formatter, config]) => ({ formatter, config }));
}

export function formattersOfKind(file: string): Formatter[] {
  const extension = extname(file).slice(1).toLowerCase();
  return formatters().filter(({ extensions }) => extensions.split(' ').includes(extension));
}

/** The one formatter that the project has for a file. */
export function formatterFor(file: string, place: Place): { formatter: Formatter; target: Target } | undefined {
  const folders = foldersAbove(dirname(file), place);
  const found = configuredIn(folders, formattersOfKind(file)).map(({ formatter, config }) => ({
    formatter,
    target: { file, config, folders },
  }));
  return found.find(({ formatter, target }) => !formatter.yields?.(target)) ?? found[0];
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
