import type { EventName, Events, ToolCall } from '../hooks/events.ts';
import { strictestOf } from '../hooks/verdict.ts';
import { pruneState } from '../state/prune.ts';
import { ignoringStateErrors } from '../state/records.ts';
import { announcements } from './announce.ts';
import { catchUp, noteEdits, prepareFor } from './edits.ts';
import { runHandlers } from './handlers.ts';
import { judge } from './judge.ts';
import type { Occasion } from './occasion.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { hasLanded } from './written.ts';

type Heard = { [Name in Exclude<EventName, 'edits'>]: { name: Name; event: Events[Name] } }[Exclude<
  EventName,
  'edits'
>];

/** What Claude Code has told Belay. `ended`: a call has run; its `output` is absent if it failed. */
export type Happening =
  Heard | { name: 'ended'; call: ToolCall; output?: { value: unknown } } | { name: 'batch'; calls: ToolCall[] };

async function runHooks(happening: Happening, occasion: Occasion): Promise<void> {
  switch (happening.name) {
    case 'ended': {
      const { call, output } = happening;
      if (output) await runHandlers('output', { ...output, call }, occasion);
      return noteEdits(call, output !== undefined, occasion);
    }
    case 'batch':
      for (const call of happening.calls.filter(hasLanded)) await noteEdits(call, true, occasion);
      return catchUp('batch', occasion);
    case 'call':
      judge(happening.event, occasion);
      if (strictestOf(occasion.verdicts)?.action !== 'deny') await prepareFor(happening.event, occasion);
      break;
    case 'stop':
      await catchUp('stop', occasion);
  }
  await runHandlers(happening.name, happening.event, occasion);
}

/** The one way through: the hooks that are in force, in their order, and one outcome. */
export async function dispatch(happening: Happening, occasion: Occasion): Promise<Outcome> {
  const { setup, about } = occasion;
  const isStart = happening.name === 'start';
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(happening, occasion);
  const isSeen = happening.name !== 'attention';
  return outcomeOf(
    occasion,
    isSeen ? announcements(occasion, isStart && setup.isBuiltIn) : [],
    happening.name === 'prompt',
  );
}
