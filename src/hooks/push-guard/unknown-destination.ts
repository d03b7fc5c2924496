import { PushPlan } from '../../analysis/git/push-plan.ts';
import type { Rule } from '../../core/rule.ts';
import { branchIn } from '../../lib/git/names.ts';
import { isProtected, mayBeProtected, type PushSettings, protectedOn } from './protection.ts';

export const unknownDestination: Rule<PushSettings> = {
  id: 'unknown-destination',
  action: 'ask',
  reason: 'A push whose destination cannot be worked out beforehand could go to a protected branch.',
  instead: 'Write out the name of the branch: git push origin NAME.',
  examples: {
    stops: ['git push origin "HEAD:$TARGET"', 'cd "$CHECKOUT" && git push'],
    passes: ['git push origin "HEAD:fix/$TICKET"', 'git push "$REMOTE" feature'],
  },
  match(effect, { settings }) {
    if (effect.kind !== 'push') return;
    const plan = new PushPlan(effect);
    const globs = protectedOn(plan.remote, effect.site, settings);
    // A branch that the command has just made is not one of those that were there to protect.
    const branchesOf = (some: PushPlan): string[] =>
      some
        .updates()
        .flatMap(({ destination }) => (plan.refs.created.has(destination) ? [] : (branchIn(destination) ?? [])));
    const unknown = branchesOf(plan).find((branch) => mayBeProtected(branch, globs));
    if (unknown) return `This would push to ${unknown}, which could be a protected branch`;
    // A push that may be skipped itself is assumed to be in the same branch of the script as the switch.
    const heads = effect.site.certain ? plan.refs.headOf(effect.site.repo).otherwise : [];
    const possible = heads
      .flatMap((head) => branchesOf(new PushPlan(effect, head)))
      .find((branch) => isProtected(branch, globs));
    return (
      possible && `This would push to ${possible}, a protected branch, if the switch before it fails or is skipped`
    );
  },
};
