import type { Command } from 'commander';
import { trust as approve, revokeTrust } from '../../core/settings/trust.ts';
import { REASONS, unapprovedCode } from '../../hooks/format/approval.ts';
import type { CodeFile } from '../../hooks/format/code.ts';
import { readText } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { setupHere } from '../here.ts';
import { confirmed } from '../output/confirm.ts';
import { bold, dim, EXIT, jsonLineOf, print } from '../output/print.ts';
import { type OwnGuard, ownGuards, whyLeftOut } from '../own-guards.ts';

function showCode({ path, content }: CodeFile, about: string, place: Place): void {
  print(bold(shownPath(path, place)), dim(` ${about}`));
  // Escaped as in JSON, so that no character can hide another.
  const escaped = (characters: string): string => jsonLineOf(characters).slice(1, -2);
  const text = content.includes('\0') ? 'A compiled program' : content;
  for (const line of text.trimEnd().split(/\r?\n/)) print('  ', line.replace(/[^\t -~]+/g, escaped));
  print();
}

function showGuard({ name, files, packages }: OwnGuard, place: Place): void {
  const about = `is part of the hook ${name}, which explain and replay would run`;
  for (const path of files) showCode({ path, content: readText(path) ?? '' }, about, place);
  for (const folder of packages) print(bold(shownPath(folder, place)), dim(` ${about}`));
}

async function trustProject({ yes, revoke }: { yes?: true; revoke?: true }): Promise<void> {
  const { place, settings } = setupHere();
  if (revoke) {
    revokeTrust(place);
    return print("This project's commands will not run until you approve them again.");
  }
  for (const problem of settings.problems) print(problem);
  const code = unapprovedCode(place);
  const guards = ownGuards(place).filter(({ isApproved }) => !isApproved);
  for (const guard of guards) if (!guard.approval) print(whyLeftOut(guard));
  const waiting = [...settings.untrusted, ...[...code, ...guards].flatMap(({ approval }) => approval ?? [])];
  if (waiting.length === 0) return print('No command in this project is waiting for approval.');

  for (const { file, key, value } of settings.untrusted) {
    print(bold(key), dim(` in ${shownPath(file, place)}`));
    // Whole, and as JSON, so that no character of a command can hide another.
    print(jsonLineOf(value, 2).replace(/^/gm, '  '));
    print();
  }
  for (const file of code) showCode(file, `${REASONS[file.reason]}, and a formatter would execute it`, place);
  for (const guard of guards) if (guard.approval) showGuard(guard, place);
  if (yes || (process.stdin.isTTY && (await confirmed('Let hooks run these, with your permissions?')))) {
    approve(waiting, place);
    return print('Approved. A command or file that changes will need approval again.');
  }
  print(process.stdin.isTTY ? 'Nothing was approved.' : 'Nothing was approved. To approve these, add --yes.');
  process.exitCode = EXIT.found;
}

export function trust(program: Command): void {
  program
    .command('trust')
    .description("Show and approve the project's commands and guards, and the formatter code that is waiting")
    .option('-y, --yes', 'approve without asking')
    .option('--revoke', 'revoke every approval in this project')
    .action(trustProject);
}
