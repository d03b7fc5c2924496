import { defineHook } from '../src/core/hook.ts';
import { readText, shownFrom } from '../src/lib/files.ts';
import { matchesGlobs } from '../src/lib/paths/globs.ts';

function lineCount(text: string): number {
  return text.split('\n').length - (text === '' || text.endsWith('\n') ? 1 : 0);
}

export default defineHook({
  name: 'size-guard',
  summary: 'Warns you and the agent when an instruction file grows too long. It never blocks.',
  settings: {
    limits: {
      description: 'Maximum lines for each glob. If several match, the lowest applies.',
      type: 'object',
      additionalProperties: { type: 'integer', minimum: 1 },
      default: { 'CLAUDE.md': 300, 'AGENTS.md': 300 },
    },
  },
  watches: (file, { settings, place }) => matchesGlobs(file, Object.keys(settings.limits), place),
  on: {
    edits: ({ files, moment }, { settings, place }) =>
      files.flatMap((file) => {
        const matching = Object.entries(settings.limits).filter(([glob]) => matchesGlobs(file, [glob], place));
        const limit = Math.min(...matching.map(([, lines]) => lines));
        const lines = lineCount(readText(file) ?? '');
        if (lines <= limit) return [];
        const note = `${shownFrom(place.project, file)} has grown to ${lines} lines, past the limit of ${limit}.`;
        // A note for the agent at the end of a turn would send it back, and this hook never blocks.
        const toAgent =
          moment === 'stop' ? undefined : `${note} Keep it short: move detail into files that it links to.`;
        return { toUser: `Belay: ${note}`, toAgent };
      }),
  },
});
