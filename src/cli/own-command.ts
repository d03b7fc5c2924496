import { delimiter, join } from 'node:path';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { isFromSkill } from '../hosts/claude-code/skill.ts';
import { nodeCommand } from '../hosts/terminal-command.ts';
import { isExecutable } from '../lib/files.ts';

/** How to run another subcommand in the way that this one was run. Installing the plugin puts no `belay` on the PATH. */
export function ownCommand(line: string): string {
  const [, program = '', ...args] = process.argv;
  if (isFromSkill(args)) return claudeCode.command(line);
  const isOnPath = process.env.PATH?.split(delimiter).some((folder) => isExecutable(join(folder, 'belay')));
  return isOnPath ? `belay ${line}` : nodeCommand(program, line);
}
