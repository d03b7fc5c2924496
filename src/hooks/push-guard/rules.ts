import { PushPlan } from '../../analysis/git/push-plan.ts';
import type { Rule } from '../../core/rule.ts';
import { branchIn } from '../../lib/git/names.ts';
import { isProtected, mayBeProtected, type PushSettings, protectedOn } from './protection.ts';

const onMain = { setup: 'git switch -q main', when: 'on main' };

export const protectedBranch: Rule<PushSettings> = {
  id: 'protected-branch',
  action: 'deny',
  reason: 'A push to a protected branch skips review, and cannot be taken back once others have fetched it.',
  instead: 'Push a branch of your own (git switch -c NAME && git push -u origin NAME) and open a pull request.',
  examples: {
    stops: [
      'git push origin HEAD:main',
      'git push --all',
      'git push origin --delete main',
      'git switch main && git push',
      { command: 'git push', ...onMain },
      {
        command: 'git push origin HEAD:release/2.0',
        settings: { 'push-guard': { branches: ['main', 'release/*'] } },
        when: 'with release/* protected',
      },
    ],
    passes: [
      'git push -u origin HEAD',
      'git push origin main:backup',
      'git push --dry-run origin main',
      { command: 'git switch -c fix/main-menu && git push -u origin HEAD', ...onMain },
    ],
  },
  match(effect, { settings, host }) {
    if (effect.kind !== 'push') return;
    const plan = new PushPlan(effect);
    const globs = protectedOn(plan.remote, effect.site, settings);
    for (const { destination, source } of plan.updates()) {
      const branch = branchIn(destination);
      if (branch && isProtected(branch, globs)) {
        const what = `This would ${source ? 'push to' : 'delete'} ${branch}, a protected branch, on ${plan.remote}`;
        return { what, wayOut: host.command('off push-guard') };
      }
    }
  },
};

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

export const hostUpdate: Rule<PushSettings> = {
  id: 'merge-on-github',
  action: 'ask',
  reason: 'Merging a pull request, or moving a branch through the API, changes a protected branch without a push.',
  instead: 'Leave the pull request open for the user to merge.',
  examples: {
    stops: ['gh pr merge 42 --squash', 'gh api -X PATCH repos/acme/shop/git/refs/heads/main -f sha=1a2b3c4'],
    passes: ['gh pr create --base main --fill', 'gh api repos/acme/shop/git/refs/heads/main'],
  },
  match(effect, { settings }) {
    if (effect.kind !== 'host-update') return;
    const { branch, verb, site } = effect;
    if (branch === undefined) return `This would ${verb} a branch on GitHub that may be protected`;
    const globs = protectedOn('origin', site, settings);
    if (isProtected(branch, globs) || mayBeProtected(branch, globs)) return `This would ${verb} ${branch} on GitHub`;
  },
};
