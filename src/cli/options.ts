import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { localDay } from '../lib/text.ts';
import { placeAround, placeHere } from './here.ts';
import type { Scope } from './history/entries.ts';

const UNIT_MINUTES: Record<string, number> = { m: 1, h: 60, d: 24 * 60, w: 7 * 24 * 60 };
const DAY = /^\d{4}-\d\d-\d\d$/;

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a positive whole number.');
  return Number(text);
}

/** A span back from now, or a local day with or without a time. A bare day stands for its `clock`. */
function parseTime(text: string, clock: string): Date {
  const [, count, unit = ''] = /^(\d{1,4})([mhdw])$/.exec(text) ?? [];
  if (count) return new Date(Date.now() - Number(count) * (UNIT_MINUTES[unit] ?? 0) * 60_000);
  const written = text === 'today' ? localDay() : text;
  const day = written.slice(0, 10);
  const time = new Date(written === day ? `${day}T${clock}` : written.replace(' ', 'T'));
  // Date reads 30 February as a day in March.
  if (DAY.test(day) && !Number.isNaN(+time) && localDay(new Date(`${day}T12:00`)) === day) return time;
  throw new InvalidArgumentError('Write it as 30m, 12h, 7d, 2w, today, 2027-01-31 or "2027-01-31 14:00".');
}

export function sinceOption(): Option {
  const option = new Option('--since <time>', 'from this time on: 30m, 12h, 7d, today, 2027-01-31');
  return option.argParser((text) => parseTime(text, '00:00'));
}

export const parseUntil = (text: string): Date => parseTime(text, '23:59:59.999');

export interface ScopeOptions extends Scope {
  allProjects?: true;
}

export function addScopeOptions(command: Command): Command {
  return command
    .option('--project <folder>', 'use another project')
    .addOption(new Option('-a, --all-projects', 'every project').conflicts('project'))
    .addOption(sinceOption());
}

export function scopeOf({ project, allProjects, since, until }: ScopeOptions): Scope {
  if (allProjects) return { project: undefined, since, until };
  return { project: (project === undefined ? placeHere() : placeAround(resolve(project))).mainProject, since, until };
}
