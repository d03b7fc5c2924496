import type { Rule } from '../../core/rule.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew } from '../../lib/text.ts';

export const undoWork: Rule = {
  id: 'undo-work',
  action: 'ask',
  reason: "The agent may undo its own session's calls, but not other sessions' calls, your undos or your later edits.",
  instead: 'Tell the user what you would like to undo, and let them run the command.',
  examples: {
    stops: ['belay undo "$FILE"', 'belay undo && belay undo', 'belay undo --purge --yes'],
    passes: ['belay undo', 'belay undo --list', 'belay undo --turn --dry-run'],
  },
  match(effect, { session, place }) {
    if (effect.kind !== 'undo') return;
    if (effect.request?.purge)
      return {
        what: 'This would delete all the copies that undo has saved, for every project',
        instead: 'Let the user run the command.',
      };
    if (!effect.reach)
      return {
        what: 'Belay cannot tell which files this undo would change',
        action: 'deny',
        instead: 'Run the undo command by itself, with literal arguments.',
      };
    const { sessions, overrides } = effect.reach;
    const edited = firstFew(overrides.map((path) => shownPath(path, place)));
    if (edited) return { what: `This would overwrite a later edit to ${edited}`, action: 'deny' };
    if (sessions.includes(undefined)) return 'This would finish or reverse an undo that the user may have run';
    if (sessions.some((each) => each !== session)) return "This would undo another session's calls";
  },
};
