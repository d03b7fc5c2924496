import { PushPlan } from '../../analysis/git/push-plan.ts';
import type { Rule } from '../../core/rule.ts';
import { branchIn } from '../../lib/git/names.ts';
import { isProtected, type PushSettings, protectedOn } from './protection.ts';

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
