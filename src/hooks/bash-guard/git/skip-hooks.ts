import { configAt, stepsBefore } from '../../../analysis/git/site.ts';
import type { Rule } from '../../../core/rule.ts';
import type { Site } from '../../../lib/git/actions.ts';
import { installedHooks } from '../../../lib/git/hooks.ts';
import { hookScope } from '../scopes.ts';

function movesHooks(site: Site): boolean {
  const configured = stepsBefore(site).flatMap((step) => (step.kind === 'configure' ? step.key : []));
  return [...configured, ...site.settings.map(([key]) => key)].some((key) => /^core\.hooksPath$/i.test(key));
}

const hooked = {
  setup: "mkdir -p .git/hooks && echo 'exit 0' >.git/hooks/pre-commit && chmod +x .git/hooks/pre-commit",
  when: 'with a pre-commit hook',
};

export const skipHooks: Rule = {
  id: 'skip-hooks',
  action: 'ask',
  scope: hookScope,
  reason: "A repository's git hooks are checks that its owners want every commit or push to pass.",
  instead: 'Let the hook run, and fix what it reports.',
  examples: {
    stops: [
      { command: 'git commit --no-verify -am Fix', ...hooked },
      { command: 'git -c core.hooksPath=/dev/null commit -am Fix', ...hooked },
      { command: 'HUSKY=0 git commit -am Fix', ...hooked },
    ],
    passes: [
      { command: 'git commit --no-verify -am Fix', when: 'with no hook' },
      { command: 'git push --no-verify', ...hooked },
    ],
  },
  match(effect, { place }) {
    if (effect.kind !== 'run-hooks') return;
    const { site, hooks, skippedBy } = effect;
    if (!skippedBy && !movesHooks(site)) return;
    const remaining = skippedBy ? [] : installedHooks(hooks, site.repo, configAt(site), place.home);
    const skipped = installedHooks(hooks, site.repo, site.repo.config(), place.home).filter(
      (hook) => !remaining.includes(hook),
    );
    if (skipped.length === 0) return;
    const what = `${skippedBy ?? 'Changing core.hooksPath'} would skip this repository's ${skipped[0]} hook`;
    return { what, subjects: skipped };
  },
};
