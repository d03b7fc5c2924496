import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { userSettingsFile } from '../../core/settings/load.ts';
import { lastShown, type ShownFinding } from '../../core/state/findings.ts';
import { statOf } from '../../lib/files.ts';
import { JsonFile } from '../../lib/json-file.ts';
import { pathInProject } from '../../lib/paths/globs.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { plural, printable } from '../../lib/text.ts';
import { isFields, unique } from '../../lib/values.ts';
import { placeHere } from '../here.ts';
import { dim, print } from '../output/print.ts';
import { keepOutOfGit, projectFile } from '../project-files.ts';

interface Scope {
  global?: true;
  shared?: true;
}

type Key = readonly [hook: string, setting: string];

const LIST: Key = ['secrets-scan', 'allow'];
const PATH_LISTS: Key[] = [
  ['env-guard', 'allowedPaths'],
  ['secrets-scan', 'allowPaths'],
];
const LOCAL = 'belay.local.json';

function fileFor({ global, shared }: Scope, place: Place): string {
  if (global) return userSettingsFile(place);
  if (shared) return projectFile(place, 'belay.json', place.project);
  keepOutOfGit(place.mainProject, LOCAL);
  return projectFile(place, LOCAL, place.mainProject);
}

function describe(entry: ShownFinding | string): string {
  if (typeof entry === 'string') return entry;
  return printable(`${entry.fingerprint} (${entry.kind}${entry.file ? ` in ${entry.file}` : ''})`);
}

/** A hook that is set to just `true` or `false` first becomes an object, so that it can hold the list. */
function listIn(settings: JsonFile, key: Key): unknown[] {
  const enabled = settings.get([key[0]]);
  if (typeof enabled === 'boolean') settings.set([key[0]], { enabled });
  return settings.list(key);
}

/** A path that exists is written from the project's top, wherever it was typed. Anything else is taken for a glob. */
function globFor(typed: string, { global }: Scope, place: Place): string {
  const path = resolve(place.cwd, typed);
  const stats = statOf(path);
  const inProject = stats && pathInProject(path, place);
  if (inProject === '' || /^[\s*./]*$/.test(typed)) throw new Error('That would allow every file. Name a folder.');
  if (!inProject || global) return typed;
  const glob = stats.isDirectory() ? `${inProject}/` : inProject;
  // A bare name would match at any depth.
  return inProject.includes('/') ? glob : `./${glob}`;
}

function allowPaths(typed: string[], scope: Scope): void {
  const place = placeHere();
  const globs = unique(typed.map((path) => globFor(path, scope, place)));
  const settings = new JsonFile(fileFor(scope, place));
  for (const key of PATH_LISTS)
    for (const glob of globs) if (!listIn(settings, key).includes(glob)) settings.append(key, glob);
  settings.save();
  print(`Allowed ${globs.join(', ')}. The agent may read, write and commit keys there, and they are not redacted.`);
  const keys = PATH_LISTS.map((key) => key.join('.')).join(' and ');
  print(dim(`To undo, edit ${keys} in ${shownPath(settings.path, place)}.`));
}

function allowFindings(typed: string[], scope: Scope): void {
  const fingerprints = unique(typed.map((text) => text.toLowerCase()));
  // What was typed is not repeated: it may be the secret itself.
  if (!fingerprints.every((text) => /^[0-9a-f]{16}$/.test(text)))
    throw new Error(
      'A fingerprint is the 16 hexadecimal digits that Belay showed with the finding. To allow a folder, add --path.',
    );
  const place = placeHere();
  const settings = new JsonFile(fileFor(scope, place));
  const held = listIn(settings, LIST).map((entry) => (isFields(entry) ? entry.fingerprint : entry));
  const entries = fingerprints.map((fingerprint) => lastShown(place, fingerprint) ?? fingerprint);
  for (const [index, entry] of entries.entries()) if (!held.includes(fingerprints[index])) settings.append(LIST, entry);
  settings.save();
  print(`Allowed ${plural(entries.length, 'finding')}: ${entries.map(describe).join(', ')}.`);
  print(dim(`To undo, edit ${LIST.join('.')} in ${shownPath(settings.path, place)}.`));
}

export function allow(program: Command): void {
  program
    .command('allow')
    .description('Let a value that is no secret, or a folder of test keys, past the guards')
    .argument('<fingerprints...>', 'as shown with the finding; with --path, folders, files or globs')
    .option('--path', 'allow paths, in env-guard, secrets-scan and redact')
    .option('--shared', 'for the whole team, in .claude/belay.json')
    .addOption(new Option('-g, --global', 'in every project').conflicts('shared'))
    .action((typed: string[], options: Scope & { path?: true }) =>
      (options.path ? allowPaths : allowFindings)(typed, options),
    );
}
