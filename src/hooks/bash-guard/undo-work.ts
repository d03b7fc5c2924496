import type { Rule } from '../../core/rule.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew } from '../../lib/text.ts';

export const undoWork: Rule = {
  id: 'undo-work',
  action: 'ask',
  reason:
    "The agent may undo its own session's calls. Other sessions' calls, your undos and your later edits are yours.",
  instead: 'Tell the user what you would like to take back, and let them run the command.',
  examples: {
    stops: ['belay undo "$FILE"', 'belay undo && belay undo'],
    passes: ['belay undo', 'belay undo --list', 'belay undo --turn --dry-run'],
  },
  match(effect, { session, place }) {
    if (effect.kind !== 'undo') return;
    if (!effect.reach)
      return {
        what: 'Belay cannot tell which files this undo would change',
        action: 'deny',
        instead: 'Run one "belay undo" as a call of its own, with its arguments written out.',
      };
    const { sessions, overrides } = effect.reach;
    const edited = firstFew(overrides.map((path) => shownPath(path, place)));
    if (edited) return { what: `This would override a later edit to ${edited}`, action: 'deny' };
    if (sessions.includes(undefined)) return "This would finish or reverse an undo, which may be the user's";
    if (sessions.some((each) => each !== session)) return "This would undo another session's calls";
  },
};
