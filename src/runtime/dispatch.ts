import type { EventName, Events, ToolCall } from '../hooks/events.ts';
import { strictestOf } from '../hooks/verdict.ts';
import { pruneState } from '../state/prune.ts';
import { announcements } from './announce.ts';
import { ignoringStateErrors } from './bookkeeping.ts';
import { catchUp, noteEdits } from './edits.ts';
import { runHandlers } from './handlers.ts';
import { judge } from './judge.ts';
import type { Occasion } from './occasion.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

type Heard = { [Name in Exclude<EventName, 'edits'>]: { name: Name; event: Events[Name] } }[Exclude<
  EventName,
  'edits'
>];

/** What Claude Code has told Belay. `ended`: a call has run; its `output` is absent where that cannot be replaced. */
export type Happening = Heard | { name: 'ended'; call: ToolCall; durationMs?: number; output?: { value: unknown } };

function recordsWork(call: ToolCall): boolean {
  try {
    return call.effects().some(({ kind }) => kind === 'stage' || kind === 'commit');
  } catch {
    // With every guard off, a call that cannot be analysed goes ahead.
    return false;
  }
}

async function beforeCall(call: ToolCall, occasion: Occasion): Promise<void> {
  judge(call, occasion);
  const listens = occasion.setup.hooks.some((hook) => hook.on?.edits);
  if (listens && strictestOf(occasion.verdicts)?.action !== 'deny' && recordsWork(call))
    await catchUp('commit', occasion);
  await runHandlers('call', call, occasion);
}

async function runHooks(happening: Happening, occasion: Occasion): Promise<void> {
  if (happening.name === 'call') return beforeCall(happening.event, occasion);
  if (happening.name === 'ended') {
    const { call, durationMs, output } = happening;
    if (output) await runHandlers('output', { ...output, call }, occasion);
    return noteEdits(call, durationMs, occasion);
  }
  if (happening.name === 'batch' || happening.name === 'stop') await catchUp(happening.name, occasion);
  await runHandlers(happening.name, happening.event, occasion);
}

/** The one way through: the hooks that are in force, in their order, and one outcome. */
export async function dispatch(happening: Happening, occasion: Occasion): Promise<Outcome> {
  const { setup, about } = occasion;
  const isStart = happening.name === 'start';
  if (isStart && !setup.allOff) ignoringStateErrors(() => pruneState(setup.place, about.session));
  await runHooks(happening, occasion);
  const isSeen = happening.name !== 'attention';
  return outcomeOf(occasion, isSeen ? announcements(occasion, isStart) : [], happening.name === 'prompt');
}
