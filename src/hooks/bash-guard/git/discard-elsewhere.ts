import { REMOTE } from '../../../core/effect.ts';
import type { Rule } from '../../../core/rule.ts';

export const discardElsewhere: Rule = {
  id: 'discard-elsewhere',
  action: 'ask',
  reason: 'On another machine or in a container, Belay cannot see whether a git command would discard work.',
  instead: 'Run git status there and show it to the user, or save the changes with git stash -u.',
  examples: {
    stops: ["ssh web 'cd /srv/shop && git reset --hard'", 'ssh web git -C /srv/shop clean -fd'],
    passes: ["ssh web 'cd /srv/shop && git pull --ff-only'", 'ssh web git -C /srv/shop clean -nd'],
  },
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'discard-work' || !effect.where) return;
    return `This could discard work ${REMOTE[effect.where]}, where Belay cannot check: ${effect.detail}`;
  },
};
