import { realpathSync } from 'node:fs';
import { defineHook } from '../src/core/hook.ts';
import { COMMAND, GLOB, TIMEOUT } from '../src/core/settings/common.ts';
import { noteAuthors, noteTargets } from '../src/hooks/format/approval.ts';
import { hasFormatter } from '../src/hooks/format/detect.ts';
import { formatEdits } from '../src/hooks/format/edits.ts';
import { statOf } from '../src/lib/files.ts';

export default defineHook({
  name: 'format',
  summary: "Formats the files that the agent saves, with the project's own formatter.",
  stage: 'fix',
  settings: {
    commands: {
      description: 'Formatters of your own. The first whose glob matches a file is used in place of a built-in one.',
      type: 'array',
      items: {
        type: 'object',
        required: ['glob', 'command'],
        additionalProperties: false,
        properties: {
          glob: GLOB,
          command: { ...COMMAND, description: 'Formats `{file}` in place. It is given a copy.' },
          stdin: { description: 'It reads standard input and prints the result instead.', type: 'boolean' },
          dropsImports: {
            description: 'It removes unused imports, so it waits for a commit or Stop.',
            type: 'boolean',
          },
        },
      },
      default: [],
      from: 'trusted',
    },
    exclude: {
      description:
        "Globs of files that are never formatted, beside those that git and the formatter's own settings ignore.",
      type: 'array',
      items: { type: 'string' },
      default: [],
      joins: true,
    },
    restyle: {
      description: "Also formats a file that was not in the formatter's style before the agent changed it.",
      type: 'boolean',
      default: false,
    },
    timeoutSeconds: { ...TIMEOUT, default: 20 },
  },
  watches: (file, { settings, place }) =>
    settings.commands.length > 0 || hasFormatter(statOf(file) ? realpathSync(file) : file, place),
  needsOriginals: true,
  on: {
    prompt: (_, { place }) => noteAuthors(place),
    call: (call, context) => noteTargets(call, context),
    edits: (event, context) => formatEdits(event, context),
    stop: (_, { place }) => noteAuthors(place),
  },
});
