import type { Run } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { bareName } from '../../lib/paths/system.ts';
import { wildcard } from '../../lib/patterns.ts';

interface TeamCommand {
  program: string;
  arguments?: readonly string[];
  action?: 'deny' | 'ask';
  message?: string;
}

/** `--env=prod` is also `--env` and `prod`, and `-rf` is also `-r` and `-f`. */
function spellingsOf(text: string): string[] {
  if (/^-[a-zA-Z]{2,}$/.test(text)) return [text, ...[...text.slice(1)].map((letter) => `-${letter}`)];
  return /^-[^=]+=/.test(text) ? [text, ...text.split(/=(.*)/s, 2)] : [text];
}

function isMatch(command: TeamCommand, { program, args }: Run): boolean {
  if (!wildcard(bareName(command.program)).test(program)) return false;
  const words = args.flatMap(({ text }) => spellingsOf(text));
  return (command.arguments ?? [])
    .map((glob) => wildcard(glob))
    .every((pattern) => words.some((word) => pattern.test(word)));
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
    const matching = effect.kind === 'run' ? settings.commands.filter((command) => isMatch(command, effect)) : [];
    const command = matching.find(({ action }) => action !== 'ask') ?? matching[0];
    if (!command) return;
    const what = `This would run ${[command.program, ...(command.arguments ?? [])].join(' ')}, which the settings restrict`;
    return { what, action: command.action, instead: command.message };
  },
};
