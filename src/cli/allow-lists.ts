import { resolve } from 'node:path';
import { userSettingsFile } from '../core/settings/load.ts';
import { lastShown, type ShownFinding, shownInProject } from '../core/state/findings.ts';
import { statOf } from '../lib/files.ts';
import { JsonFile } from '../lib/json-file.ts';
import { pathInProject } from '../lib/paths/globs.ts';
import type { Place } from '../lib/paths/place.ts';
import { shownPath } from '../lib/paths/shown.ts';
import { plural, printable } from '../lib/text.ts';
import { isFields, unique } from '../lib/values.ts';
import { placeHere, setupHere } from './here.ts';
import { dim, print } from './output/print.ts';
import { keepOutOfGit, projectFile } from './project-files.ts';

export interface SettingsScope {
  global?: true;
  shared?: true;
}

type Key = readonly [hook: string, setting: string];

export const FINGERPRINT = /^[0-9a-f]{16}$/;

const LIST: Key = ['secrets-scan', 'allow'];
const PATH_LISTS: Key[] = [
  ['env-guard', 'allowedPaths'],
  ['secrets-scan', 'allowPaths'],
];
const LOCAL = 'belay.local.json';

function fileFor({ global, shared }: SettingsScope, place: Place): string {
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
function globFor(typed: string, { global }: SettingsScope, place: Place): string {
  const path = resolve(place.cwd, typed);
  const stats = statOf(path);
  const inProject = stats && pathInProject(path, place);
  if (inProject === '' || /^[\s*./]*$/.test(typed)) throw new Error('That would allow every file. Name a folder.');
  if (!inProject || global) return typed;
  const glob = stats.isDirectory() ? `${inProject}/` : inProject;
  // A bare name would match at any depth.
  return inProject.includes('/') ? glob : `./${glob}`;
}

export function allowPaths(typed: string[], scope: SettingsScope): void {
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

const fingerprintIn = (entry: unknown): unknown => (isFields(entry) ? entry.fingerprint : entry);

export function allowedFindings(): { fingerprint: string; text: string }[] {
  const [hook, setting] = LIST;
  return (setupHere().settingsOf(hook)[setting] as (Partial<ShownFinding> | string)[]).map((entry) => {
    const { kind = 'a value', file } = typeof entry === 'string' ? {} : entry;
    return {
      fingerprint: String(fingerprintIn(entry)),
      text: printable(`${hook} for ${kind}${file ? ` in ${file}` : ''}`),
    };
  });
}

export function allowFindings(fingerprints: string[], scope: SettingsScope): void {
  const place = placeHere();
  const settings = new JsonFile(fileFor(scope, place));
  const held = listIn(settings, LIST).map(fingerprintIn);
  const entries = fingerprints.map((fingerprint) => lastShown(place, fingerprint) ?? fingerprint);
  for (const [index, entry] of entries.entries()) if (!held.includes(fingerprints[index])) settings.append(LIST, entry);
  settings.save();
  print(`Allowed ${plural(entries.length, 'finding')}: ${entries.map(describe).join(', ')}.`);
  print(dim(`To undo, edit ${LIST.join('.')} in ${shownPath(settings.path, place)}.`));
}

/** Takes fingerprints out of every settings file that holds them. */
export function revokeFindings(fingerprints: string[]): void {
  const { place, settings } = setupHere();
  const allowed = allowedFindings().map(({ fingerprint }) => fingerprint);
  if (!fingerprints.every((each) => allowed.includes(each)))
    throw new Error('That fingerprint is not on the allow list. To see the list, give no arguments.');
  for (const path of settings.origins[LIST.join('.')] ?? []) {
    const file = new JsonFile(path);
    const found = file
      .list(LIST)
      .flatMap((entry, at) => (fingerprints.includes(String(fingerprintIn(entry))) ? at : []));
    if (found.length === 0) continue;
    for (const at of found.reverse()) file.set([...LIST, at], undefined);
    file.save();
    print(`Revoked ${plural(found.length, 'finding')} in ${shownPath(path, place)}.`);
  }
}

const MOST_HIDDEN = 30;

/** Redaction's notice names no fingerprints, so the user finds them here. */
export function listHidden(): void {
  const allowed = allowedFindings().map(({ fingerprint }) => fingerprint);
  const hidden = shownInProject(placeHere()).filter(({ fingerprint }) => !allowed.includes(fingerprint));
  if (hidden.length === 0) print('Belay has hidden or stopped no value in this project in the last 30 days.');
  for (const finding of hidden.slice(0, MOST_HIDDEN)) print(describe(finding));
  if (hidden.length > 0) print(dim('If one of these is not a secret, run the allow command with its fingerprint.'));
}
