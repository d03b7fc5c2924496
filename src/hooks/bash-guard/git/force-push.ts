import { PushPlan } from '../../../analysis/git/push-plan.ts';
import type { Rule } from '../../../core/rule.ts';
import { firstFew } from '../../../lib/text.ts';

export const forcePush: Rule = {
  id: 'force-push',
  action: 'ask',
  reason: 'A force push overwrites whatever others have pushed since the last fetch.',
  instead: 'Use --force-with-lease, which refuses when the remote has commits that you have not seen.',
  examples: {
    stops: ['git push --force', 'git push origin +feature'],
    passes: ['git push --force-with-lease', 'git push --force --dry-run'],
  },
  match(effect) {
    if (effect.kind !== 'push') return;
    const plan = new PushPlan(effect);
    const forced = plan
      .updates()
      .filter(({ force }) => force)
      .map(({ destination }) => destination.replace(/^refs\/\w+\//, ''));
    if (forced.length > 0 || effect.force)
      return `This would overwrite ${firstFew(forced) || 'refs'} on ${plan.remote} by force`;
  },
};
