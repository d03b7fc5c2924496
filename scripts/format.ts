import { realpathSync } from 'node:fs';
import { defineHook } from '../src/core/hook.ts';
import { COMMAND, GLOB, TIMEOUT } from '../src/core/settings/common.ts';
import { noteAuthors, noteTargets, noteUnpacking } from '../src/hooks/format/approval.ts';
import { noteCommitted } from '../src/hooks/format/committed.ts';
import { hasFormatter } from '../src/hooks/format/detect.ts';
import { formatEdits } from '../src/hooks/format/edits.ts';
import { noteReverts } from '../src/hooks/format/reverts.ts';
import { warmUpOnEdit, warmUpOnRead } from '../src/hooks/format/warm-up.ts';
import { statOf } from '../src/lib/files.ts';

export default defineHook({
  name: 'format',
  summary: "Formats the files that the agent saves, with the project's own formatter.",
  stage: 'fix',
  settings: {
    commands: {
      description: 'Custom formatters. The first that matches a file replaces the built-in one.',
      type: 'array',
      items: {
        type: 'object',
        required: ['glob', 'command'],
        additionalProperties: false,
        properties: {
          glob: GLOB,
          command: { ...COMMAND, description: 'Formats `{file}`, a temporary copy, in place.' },
          stdin: { description: 'The command reads standard input and prints the result.', type: 'boolean' },
          dropsImports: {
            description: 'The command removes unused imports, so it runs only before a commit or when the turn ends.',
            type: 'boolean',
          },
        },
      },
      default: [],
      from: 'trusted',
    },
    exclude: {
      description: 'Globs for files to skip, besides those that git or the formatter ignores.',
      type: 'array',
      items: { type: 'string' },
      default: [],
      joins: true,
    },
    restyle: {
      description: 'Also formats files that were unformatted before the agent changed them.',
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
    call(call, context) {
      for (const note of [noteTargets, noteUnpacking, noteReverts, noteCommitted, warmUpOnRead]) note(call, context);
      return undefined;
    },
    ended: (event, context) => warmUpOnEdit(event, context),
    edits: (event, context) => formatEdits(event, context),
    stop: (_, { place }) => noteAuthors(place),
  },
});
