import { defineHook } from '../src/core/hook.ts';
import { isSentBack } from '../src/core/sent-back.ts';
import { noteCall, noteResult } from '../src/hooks/summary/calls.ts';
import { atEnd, atPrompt, FULL_COMMITS, FULL_FILES } from '../src/hooks/summary/end-of-turn.ts';
import { tracker } from '../src/workspace/tracker/index.ts';

export default defineHook({
  name: 'summary',
  summary: 'Sums up each turn in a line, and names lost files, failed checks, removed tests and weakened checks.',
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
    prompt: atPrompt,
    call(call, context) {
      noteCall(call, context);
      // A run that is ended has no `stop`.
      const isLast = !context.agent && context.verdicts.some(({ endsRun }) => endsRun);
      return isLast ? { ...atEnd({ cost: call.cost }, context), endsRun: true } : undefined;
    },
    ended: (event, context) => void noteResult(event, context),
    stop: (event, context) => (isSentBack(context.verdicts) ? undefined : atEnd(event, context)),
  },
});
