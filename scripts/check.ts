import { defineHook } from '../src/core/hook.ts';
import { COMMAND, GLOB, TIMEOUT } from '../src/core/settings/common.ts';
import { checkEdits, resetTries } from '../src/hooks/check/edits.ts';
import { isFor } from '../src/hooks/check/plan.ts';

export default defineHook({
  name: 'check',
  summary: 'Runs your linter, type checker or tests on the files that the agent changes, and shows it what fails.',
  needs: ['commands'],
  settings: {
    commands: {
      description: 'The commands to run when matching files change.',
      type: 'array',
      items: {
        type: 'object',
        required: ['command'],
        additionalProperties: false,
        properties: {
          glob: GLOB,
          command: { ...COMMAND, description: 'A shell command. `{files}` expands to the changed files.' },
          cwd: { description: 'The working directory, relative to the project.', type: 'string' },
          timeoutSeconds: TIMEOUT,
        },
      },
      default: [],
      from: 'trusted',
    },
    timeoutSeconds: { ...TIMEOUT, default: 120 },
  },
  watches: (file, { settings, place }) => settings.commands.some((entry) => isFor(entry, file, place)),
  on: { prompt: resetTries, edits: (event, context) => checkEdits(event, context) },
});
