import type { Rule } from '../../core/rule.ts';
import { isProtected, mayBeProtected, type PushSettings, protectedOn } from './protection.ts';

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
