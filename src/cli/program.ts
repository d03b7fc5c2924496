import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { argumentsFromSkill, isFromSkill } from '../hosts/claude-code/skill.ts';
import { printable } from '../lib/text.ts';
import { codeOf, messageOf } from '../lib/values.ts';
import { allow } from './commands/allow.ts';
import { budget } from './commands/budget.ts';
import { config } from './commands/config.ts';
import { doctor } from './commands/doctor.ts';
import { explain } from './commands/explain.ts';
import { init } from './commands/init.ts';
import { install } from './commands/install.ts';
import { log } from './commands/log.ts';
import { newHook } from './commands/new.ts';
import { replay } from './commands/replay.ts';
import { report } from './commands/report.ts';
import { stats } from './commands/stats.ts';
import { off, on } from './commands/switch.ts';
import { trust } from './commands/trust.ts';
import { unattended } from './commands/unattended.ts';
import { undo } from './commands/undo.ts';
import { uninstall } from './commands/uninstall.ts';
import { EXIT } from './output/print.ts';
import { ownCommand } from './own-command.ts';

const GROUPS = {
  'See what the hooks do:': [report, doctor, explain, log, stats, replay],
  'Get files back:': [undo],
  'Control the hooks:': [off, on, allow, unattended, budget],
  'Set up:': [install, init, config, trust, newHook, uninstall],
};

function program(): Command {
  const belay = new Command('belay').description(description).version(version).helpCommand(false);
  belay.exitOverride().showHelpAfterError('Add --help for usage.');
  belay.configureHelp({ subcommandTerm: (command) => command.name() });
  for (const [heading, commands] of Object.entries(GROUPS)) {
    belay.commandsGroup(heading);
    for (const addTo of commands) addTo(belay);
  }
  return belay;
}

/** A system call's error names no remedy. */
const adviceOn = (error: unknown): string =>
  error instanceof Error && 'syscall' in error ? `\n"${ownCommand('doctor')}" checks Belay's own folders.` : '';

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` has seen enough.
  process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? EXIT.fine : EXIT.refused));
  try {
    await program().parseAsync(isFromSkill(args) ? argumentsFromSkill(args) : args, { from: 'user' });
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    if (!isUsage) process.stderr.write(`error: ${printable(messageOf(error))}${adviceOn(error)}\n`);
    process.exitCode = isUsage && error.exitCode === 0 ? EXIT.fine : EXIT.refused;
  }
  // Claude Code drops a skill whose command fails, and the report with it.
  if (isFromSkill(args)) process.exitCode = EXIT.fine;
}
