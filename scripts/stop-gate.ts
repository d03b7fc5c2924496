import { defineHook } from '../src/core/hook.ts';
import { COMMAND, TIMEOUT } from '../src/core/settings/common.ts';
import { gate, noteCall, noteEdit, notePrompt } from '../src/hooks/stop-gate/gate.ts';
import { pathInProject } from '../src/lib/paths/globs.ts';
import { tracker } from '../src/workspace/tracker/index.ts';

export default defineHook({
  name: 'stop-gate',
  summary: 'After a turn that changed files, keeps the agent working until your command passes, for up to three tries.',
  stage: 'gate',
  needs: ['command', 'packages'],
  settings: {
    command: { ...COMMAND, description: 'A shell command that must pass, such as `npm test`.', from: 'trusted' },
    packages: {
      description:
        "In a monorepo, the command for each package, by its folder. It runs there after a change to that package's files, which then do not call for `command`.",
      type: 'object',
      additionalProperties: COMMAND,
      from: 'trusted',
    },
    timeoutSeconds: { ...TIMEOUT, default: 600 },
  },
  tracker,
  watches: (file, { place }) => pathInProject(file, place) !== undefined,
  on: {
    prompt: notePrompt,
    call: noteCall,
    edits: noteEdit,
    stop: (event, context) => gate(event, context),
  },
});
