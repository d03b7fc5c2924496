import { defineHook } from '../src/core/hook.ts';
import { isSentBack } from '../src/core/sent-back.ts';
import { ignoringStateErrors } from '../src/core/state/records.ts';
import { noteResult } from '../src/hooks/summary/failures.ts';
import { FULL_COMMITS, FULL_FILES, type Memory, report } from '../src/hooks/summary/report.ts';
import { sessionStartIn } from '../src/hooks/summary/work.ts';
import { tracker } from '../src/workspace/tracker/index.ts';

export default defineHook({
  name: 'summary',
  summary: 'Reports at the end of a turn what was stopped, what failed, and what is uncommitted, stashed or unpushed.',
  stage: 'report',
  tracker,
  settings: {
    full: {
      description: `Adds the status of each file, up to ${FULL_FILES}, and the last ${FULL_COMMITS} commits.`,
      type: 'boolean',
      default: false,
    },
  },
  on: {
    start(_, { place, recall, remember }) {
      // A session that is resumed or compacted keeps its outset.
      if (recall<Memory>()?.outset) return;
      remember({ outset: sessionStartIn(place) } satisfies Memory);
    },
    call(_, context) {
      // A run that is ended has no `stop`.
      const isLast = !context.agent && context.verdicts.some(({ endsRun }) => endsRun);
      return isLast ? { ...report(context), endsRun: true } : undefined;
    },
    ended: (event, context) => void ignoringStateErrors(() => noteResult(event, context)),
    stop: (_, context) => (isSentBack(context.verdicts) ? undefined : report(context)),
  },
});
