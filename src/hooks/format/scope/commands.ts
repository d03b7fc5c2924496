import { dirname, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { minimatch } from 'minimatch';
import { analyse } from '../../../analysis/analyse.ts';
import { type Parsed, parseOptions } from '../../../analysis/options.ts';
import type { Run } from '../../../core/effect.ts';
import { isInside, readText } from '../../../lib/files.ts';
import { gitignoreMatcher } from '../../../lib/git/ignore.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { orUndefined } from '../../../lib/values.ts';
import type { Formatter } from '../formatter.ts';
import { matchesPythonRegExp } from './python-regexp.ts';
import { EVERY_FILE, type Selection, selectionIn } from './selection.ts';

/** Where a task runs, and the formatter that is looked for in it. */
export interface TaskSite {
  formatter: Formatter;
  folder: string;
  place: Place;
}

/** An unquoted glob with `**`. Its author means any depth, and to expand it would list `node_modules` too. */
const DEEP_GLOB = /(?<=\s)[^\s'"\\$;&|()]*\*\*[^\s'"\\$;&|()]*(?=[\s;&|]|$)/g;
const EXCLUDES = '--exclude --extend-exclude --force-exclude --excludes --ignore';

/** The programs that a command line would start. Nothing is run to find that out. */
function runsOf(line: string, { folder, place }: TaskSite): Run[] {
  const text = line.replace(DEEP_GLOB, "'$&'");
  const site = { ...place, cwd: folder };
  const effects = orUndefined(() => analyse({ kind: 'command', shell: 'bash', text }, site)) ?? [];
  return effects.filter((effect) => effect.kind === 'run');
}

/** The arguments of a run in which the formatter formats, or checks the formatting. Its verb is left out. */
function formattingArgs({ program, args }: Run, { name, programs = [name], usage }: Formatter): Parsed | undefined {
  const isModule = /^python/.test(program) && args[0]?.text === '-m' && args[1]?.text === name;
  if (!usage || !(isModule || programs.includes(program))) return undefined;
  const parsed = parseOptions(isModule ? args.slice(2) : args, { values: usage.values });
  if (!usage.verbs) return parsed;
  const [verb, ...operands] = parsed.operands;
  return usage.verbs.split(' ').includes(verb?.text ?? '') ? { ...parsed, operands } : undefined;
}

/** Whether an operand, which may be a file, a folder or a glob, covers a file. */
function covers(operand: string, file: string, cwd: string): boolean {
  if (isInside(file, resolve(cwd, operand))) return true;
  const path = isAbsolute(operand) ? file : relative(cwd, file);
  const glob = posix.normalize(operand).replace(/\/$/, '');
  return [glob, `${glob}/**`].some((each) => minimatch(path.replaceAll(sep, '/'), each, { dot: true }));
}

/** The files that a run's options take out. */
function exclusionsOf({ values }: Parsed, cwd: string, { usage }: Formatter): Selection[] {
  const ignoreFiles = values('--ignore-path').map(({ text }) => resolve(cwd, text));
  const patterns = values(EXCLUDES).map(({ text }) => text);
  const isExcluded = usage?.excludesByRegExp
    ? (path: string) => patterns.some((pattern) => matchesPythonRegExp(`/${path}`, pattern))
    : gitignoreMatcher(patterns.flatMap((pattern) => pattern.split(',')));
  return [
    ...ignoreFiles.map((file) => selectionIn(dirname(file), gitignoreMatcher(readText(file) ?? ''))),
    selectionIn(cwd, isExcluded),
  ];
}

function selectionsOfRun(run: Run, formatter: Formatter): Selection[] {
  const { program, args, cwd } = run;
  if (formatter.usage?.wrappers?.test(`${program} ${args[0]?.text ?? ''}`)) return [EVERY_FILE];
  const parsed = formattingArgs(run, formatter);
  if (!parsed) return [];
  if (!cwd || parsed.operands.some(({ known, predicted }) => !known || predicted)) return [EVERY_FILE];
  const operands = parsed.operands.map(({ text }) => text);
  const negated = operands.filter((text) => text.startsWith('!')).map((text) => text.slice(1));
  const named = operands.filter((text) => !text.startsWith('!'));
  if (named.length === 0 && formatter.usage?.defaultsToFolder) named.push('.');
  // Such a script is a prefix for whichever files its caller adds.
  if (named.length === 0) return [];
  const exclusions = exclusionsOf(parsed, cwd, formatter);
  const includes = (file: string): boolean =>
    named.some((operand) => covers(operand, file, cwd)) &&
    !negated.some((operand) => covers(operand, file, cwd)) &&
    !exclusions.some((exclusion) => exclusion.includes(file));
  return [{ includes }];
}

/** The files that a command line gives to the formatter. */
export function selectionsOfCommand(line: string, site: TaskSite): Selection[] {
  return runsOf(line, site).flatMap((run) => selectionsOfRun(run, site.formatter));
}

/** Whether a command line formats with the formatter, by itself or through a script. */
export function runsFormatter(line: string, site: TaskSite): boolean {
  return runsOf(line, site).some((run) => formattingArgs(run, site.formatter));
}
