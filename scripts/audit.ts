import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { pruneJournal } from '../src/core/state/journal.ts';
import { logFolder } from '../src/core/state/log.ts';
import { bookmarkOf, postNewEntries } from '../src/hooks/audit/collector.ts';
import { logCall } from '../src/hooks/audit/entry.ts';

function flush(context: Context<{ collector?: string }>): Promise<undefined> | undefined {
  const { collector } = context.settings;
  return collector ? postNewEntries(collector, context) : undefined;
}

export default defineHook({
  name: 'audit',
  summary: 'Logs every tool call and its outcome, without secrets or file contents.',
  stage: 'report',
  needsHome: true,
  needsEffects: true,
  settings: {
    retentionDays: {
      description: 'Deletes log files older than this many days. By default, all are kept.',
      type: 'integer',
      minimum: 1,
      maximum: 36_500,
      from: 'user',
    },
    collector: {
      description: 'A URL that receives new entries in batches, as JSON Lines.',
      type: 'string',
      from: 'user',
    },
  },
  on: {
    start(_, context) {
      const { settings, place } = context;
      if (settings.retentionDays) pruneJournal(logFolder(place), settings.retentionDays);
      return flush(context);
    },
    call(call, context) {
      const { collector } = context.settings;
      if (collector) bookmarkOf(collector, context.place).ensure();
      logCall(call, context);
      // During a turn, one batch per debounce window. The end of the turn sends the rest.
      return collector && !context.isRepeat('collector') ? flush(context) : undefined;
    },
    // The runtime logs that a call that asked has run, so a script of this hook must be told of the end.
    ended: () => undefined,
    stop: (_, context) => flush(context),
    attention: (_, context) => flush(context),
  },
});
