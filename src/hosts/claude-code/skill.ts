import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isSlashCommand, SKILL_FLAG } from '../../core/slash-commands.ts';

export function isFromSkill([command = '', flag, ...rest]: readonly string[]): boolean {
  return isSlashCommand(command) && flag === SKILL_FLAG && rest.length === 0;
}

/**
 * Claude Code pastes a skill's arguments into its command line as they were typed. So a skill puts them in a quoted
 * here-document, where the shell reads nothing into them, after a line that holds the project's folder. The hooks
 * module sends the same two parts.
 */
export function argumentsFromSkill([command = '']: readonly string[]): string[] {
  const [project = '', ...lines] = readFileSync(0, 'utf8').split('\n');
  // Older versions leave the placeholder as it stands.
  if (isAbsolute(project)) process.env.CLAUDE_PROJECT_DIR = project;
  const typed = lines.join(' ').matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  const words = [...typed].map(([whole, double, single]) => double ?? single ?? whole);
  if (words.some((word) => /^(--follow|-f.*)$/.test(word)))
    throw new Error('--follow never ends: use it in a terminal.');
  return [command, ...words];
}
