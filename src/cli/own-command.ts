import { basename } from 'node:path';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { isFromSkill } from '../hosts/claude-code/skill.ts';
import { terminalCommand } from '../hosts/terminal-command.ts';

/** How to run another subcommand in the way that this one was run. Installing the plugin puts no `belay` on the PATH. */
export function ownCommand(line: string): string {
  const [, program = '', ...args] = process.argv;
  if (isFromSkill(args)) return claudeCode.command(line);
  return basename(program) === 'cli.cjs' ? terminalCommand(line) : `belay ${line}`;
}
