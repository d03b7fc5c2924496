import type { Rule } from '../../core/rule.ts';
import { type CommandPattern, matchesCommand } from '../command-pattern.ts';

interface TeamCommand extends CommandPattern {
  action?: 'deny' | 'ask';
  message?: string;
}

const publishing = {
  settings: { 'bash-guard': { commands: [{ program: 'npm', arguments: ['publish'], message: 'CI publishes.' }] } },
  when: 'with npm publish in bash-guard.commands',
};

export const teamCommands: Rule<{ commands: readonly TeamCommand[] }> = {
  id: 'team-command',
  action: 'deny',
  reason: 'The command is listed in the bash-guard.commands setting.',
  instead: 'Ask the user how this is done here.',
  examples: {
    stops: [{ command: 'cd apps/api && npm publish --tag next', ...publishing }],
    passes: [{ command: "echo 'then run npm publish'", ...publishing }],
  },
  match(effect, { settings }) {
    const matching =
      effect.kind === 'run' ? settings.commands.filter((command) => matchesCommand(command, effect)) : [];
    const command = matching.find(({ action }) => action !== 'ask') ?? matching[0];
    if (!command) return;
    const what = `This would run ${[command.program, ...(command.arguments ?? [])].join(' ')}, which the settings restrict`;
    return { what, action: command.action, instead: command.message };
  },
};
