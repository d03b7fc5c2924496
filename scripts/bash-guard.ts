import { defineHook } from '../src/core/hook.ts';
import { discardChanges, dropStash } from '../src/hooks/bash-guard/git/changes.ts';
import { commitDependencies } from '../src/hooks/bash-guard/git/commit-dependencies.ts';
import { cleanUntracked, removeWork, removeWorktree } from '../src/hooks/bash-guard/git/deletions.ts';
import { discardElsewhere } from '../src/hooks/bash-guard/git/discard-elsewhere.ts';
import { forcePush } from '../src/hooks/bash-guard/git/force-push.ts';
import { loseCommits } from '../src/hooks/bash-guard/git/lose-commits.ts';
import { rewriteHistory } from '../src/hooks/bash-guard/git/rewrite-history.ts';
import { skipHooks } from '../src/hooks/bash-guard/git/skip-hooks.ts';
import * as hazards from '../src/hooks/bash-guard/hazards.ts';
import { killByName } from '../src/hooks/bash-guard/kill-by-name.ts';
import { removeOutside, removeUnknown, removeVital } from '../src/hooks/bash-guard/removal.ts';
import {
  changeProtection,
  deleteRemote,
  deployProduction,
  destroyByMcp,
  destroyData,
  publish,
} from '../src/hooks/bash-guard/services.ts';
import { sharedCheckout } from '../src/hooks/bash-guard/shared-checkout.ts';
import { teamCommands } from '../src/hooks/bash-guard/team-commands.ts';
import { undoWork } from '../src/hooks/bash-guard/undo-work.ts';

export default defineHook({
  name: 'bash-guard',
  summary: 'Stops catastrophic commands, and asks before one that would lose work, destroy data, publish or deploy.',
  settings: {
    commands: {
      description:
        'More commands to stop. Each has a `program`, and optionally `arguments` (globs that must all match), an `action` (`deny` by default, or `ask`) and a `message` for the agent.',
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
    hazards.wipeDisk,
    hazards.forkBomb,
    hazards.openPermissions,
    hazards.runDownload,
    teamCommands,
    discardChanges,
    cleanUntracked,
    dropStash,
    loseCommits,
    rewriteHistory,
    removeWorktree,
    removeWork,
    undoWork,
    discardElsewhere,
    forcePush,
    commitDependencies,
    sharedCheckout,
    skipHooks,
    removeOutside,
    removeUnknown,
    destroyData,
    destroyByMcp,
    deleteRemote,
    publish,
    deployProduction,
    changeProtection,
    killByName,
    hazards.unreadableCommand,
  ],
});
