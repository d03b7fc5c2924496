import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../lib/files.ts';
import { checkoutOf } from '../lib/git/checkout.ts';
import { nearestClaudeFile, type Place } from '../lib/paths/place.ts';

/** The project's file of this name that is in force, since a nearer one would hide it; else a new one in `folder`. */
export function projectFile(place: Place, name: string, folder: string): string {
  return nearestClaudeFile(place, name) ?? join(folder, '.claude', name);
}

/** Has git ignore `.claude/<name>` through `info/exclude`, which is the user's alone and holds in all worktrees. */
export function keepOutOfGit(project: string, name: string): void {
  const checkout = checkoutOf(project);
  if (!checkout) return;
  const file = join(checkout.commonDir, 'info', 'exclude');
  const pattern = `**/.claude/${name}`;
  const text = readText(file) ?? '';
  if (text.split(/\r?\n/).includes(pattern)) return;
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${text === '' || text.endsWith('\n') ? '' : '\n'}${pattern}\n`);
}
