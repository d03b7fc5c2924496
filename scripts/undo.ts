import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { addedFoldersOf, addedFoldersSoFar } from '../src/hooks/undo/added-folders.ts';
import { afterCall } from '../src/hooks/undo/after-call.ts';
import { beforeCall } from '../src/hooks/undo/before-call.ts';
import { betweenTurns } from '../src/hooks/undo/between-turns.ts';
import { discardsOf } from '../src/hooks/undo/own-work/own-work.ts';
import { UNDO_SETTINGS } from '../src/hooks/undo/settings.ts';
import { tooLarge } from '../src/hooks/undo/too-large.ts';

const everywhere = <Own extends Context>(context: Own): Own[] => [context, ...addedFoldersSoFar(context)];

export default defineHook({
  name: 'undo',
  summary: 'Saves files before the agent changes them, so that `belay undo` can bring them back.',
  // After the hooks that may deny a call, and before the summary, which names what can be undone.
  stage: 'gate',
  settings: UNDO_SETTINGS,
  rules: [tooLarge],
  failOpen: true,
  needsHome: true,
  on: {
    prompt: (_, context) => everywhere(context).flatMap((each) => betweenTurns('prompt', each) ?? []),
    call: (call, context) => [
      ...beforeCall(call, context, discardsOf(call)),
      ...addedFoldersOf(call, context).flatMap((each) => beforeCall(call, each)),
    ],
    ended: (end, context) =>
      (end.call.command ? everywhere(context) : [context]).flatMap((each) => afterCall(end, each) ?? []),
    stop: ({ running }, context) => everywhere(context).flatMap((each) => betweenTurns('stop', each, running) ?? []),
  },
});
