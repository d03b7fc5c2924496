import { type Command, Option } from 'commander';
import { userSettingsFile } from '../../core/settings/load.ts';
import { lastShown, type ShownFinding } from '../../core/state/findings.ts';
import { JsonFile } from '../../lib/json-file.ts';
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

const HOOK = 'secrets-scan';
const LIST = [HOOK, 'allow'];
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

function allowFindings(typed: string[], scope: Scope): void {
  const fingerprints = unique(typed.map((text) => text.toLowerCase()));
  // What was typed is not repeated: it may be the secret itself.
  if (!fingerprints.every((text) => /^[0-9a-f]{16}$/.test(text)))
    throw new Error('A fingerprint is the 16 hexadecimal digits that Belay showed with the finding.');
  const place = placeHere();
  const settings = new JsonFile(fileFor(scope, place));
  const enabled = settings.get([HOOK]);
  if (typeof enabled === 'boolean') settings.set([HOOK], { enabled });
  const held = settings.list(LIST).map((entry) => (isFields(entry) ? entry.fingerprint : entry));
  const entries = fingerprints.map((fingerprint) => lastShown(place, fingerprint) ?? fingerprint);
  for (const [index, entry] of entries.entries()) if (!held.includes(fingerprints[index])) settings.append(LIST, entry);
  settings.save();
  print(`Allowed ${plural(entries.length, 'finding')}: ${entries.map(describe).join(', ')}.`);
  print(dim(`To undo, edit ${LIST.join('.')} in ${shownPath(settings.path, place)}.`));
}

export function allow(program: Command): void {
  program
    .command('allow')
    .description('Let a value that is no secret past secrets-scan')
    .argument('<fingerprints...>', 'as shown with the finding')
    .option('--shared', 'for the whole team, in .claude/belay.json')
    .addOption(new Option('-g, --global', 'in every project').conflicts('shared'))
    .action(allowFindings);
}
