import { PushPlan } from '../../../git/push-plan.ts';
import type { Rule } from '../../../hooks/rule.ts';

export const forcePush: Rule = {
  id: 'force-push',
  action: 'ask',
  reason: 'A forced push overwrites whatever others have pushed since the last fetch.',
  instead: 'Use --force-with-lease, which refuses when the remote has commits that you have not seen.',
  examples: {
    stops: ['git push --force', 'git push origin +feature'],
    passes: ['git push --force-with-lease', 'git push --force --dry-run'],
  },
  match(effect) {
    if (effect.kind !== 'push') return;
    const plan = new PushPlan(effect);
    const forced = plan.updates().find((update) => update.force);
    return (
      forced && `This would overwrite ${forced.destination.replace(/^refs\/\w+\//, '')} on ${plan.remote} by force`
    );
  },
};
