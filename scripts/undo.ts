import { defineHook } from '../src/core/hook.ts';
import { afterCall, beforeCall, betweenTurns } from '../src/hooks/undo/save.ts';
import { UNDO_SETTINGS } from '../src/hooks/undo/settings.ts';
import { tooLarge } from '../src/hooks/undo/too-large.ts';

export default defineHook({
  name: 'undo',
  summary: 'Saves files before the agent changes them, so that `belay undo` can bring them back.',
  // After the hooks that may deny a call, and before the summary, which names what can be undone.
  stage: 'gate',
  settings: UNDO_SETTINGS,
  rules: [tooLarge],
  failOpen: true,
  on: {
    prompt: (_, context) => betweenTurns('prompt', context),
    call: (call, context) => beforeCall(call, context),
    ended: ({ call }, context) => afterCall(call, context),
    stop: (_, context) => betweenTurns('stop', context),
  },
});
