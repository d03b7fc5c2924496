import { defineHook } from '../src/core/hook.ts';
import { gitRules } from '../src/hooks/bash-guard/git-rules.ts';
import {
  destroyData,
  forkBomb,
  openPermissions,
  runDownload,
  unreadableCommand,
  wipeDisk,
} from '../src/hooks/bash-guard/hazards.ts';
import { removeOutside, removeUnknown, removeVital } from '../src/hooks/bash-guard/removal.ts';
import { teamCommands } from '../src/hooks/bash-guard/team-commands.ts';

export default defineHook({
  name: 'bash-guard',
  summary: 'Stops catastrophic commands, and asks before one that would lose work or destroy data.',
  settings: {
    commands: {
      description:
        'Further commands to stop, wherever they would run. Each has a `program`, and may have `arguments` (globs that must all be among its arguments), an `action` (`deny`, the default, or `ask`) and a `message` for the agent.',
      type: 'array',
      items: {
        type: 'object',
        properties: {
          program: { type: 'string', pattern: '^\\S+$' },
          arguments: { type: 'array', items: { type: 'string' } },
          action: { enum: ['deny', 'ask'] },
          message: { type: 'string' },
        },
        required: ['program'],
        additionalProperties: false,
      },
      default: [],
      joins: true,
    },
  },
  rules: [
    removeVital,
    wipeDisk,
    forkBomb,
    openPermissions,
    runDownload,
    teamCommands,
    ...gitRules,
    removeOutside,
    removeUnknown,
    destroyData,
    unreadableCommand,
  ],
});
