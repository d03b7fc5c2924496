import { defineHook } from '../src/core/hook.ts';
import { tooLarge } from '../src/hooks/undo/too-large.ts';
import { UNDO_SETTINGS } from '../src/workspace/store/settings.ts';
import { trackerWithCopies } from '../src/workspace/tracker/index.ts';

export default defineHook({
  name: 'undo',
  summary: 'Saves files before the agent changes them, so that `belay undo` can bring them back.',
  stage: 'gate',
  settings: UNDO_SETTINGS,
  rules: [tooLarge],
  failOpen: true,
  needsHome: true,
  tracker: trackerWithCopies,
});
