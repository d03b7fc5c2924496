import { PushPlan } from '../../analysis/git/push-plan.ts';
import type { Rule } from '../../core/rule.ts';
import { branchIn } from '../../lib/git/names.ts';
import { isMcpRequest } from '../mcp-request.ts';
import {
  isProtected,
  mayBeProtected,
  type PushSettings,
  protectedOn,
  protectedPush,
  protectedUpdate,
} from './protection.ts';
import { mergeScope, pushScope } from './scopes.ts';

const onMain = { setup: 'git switch -q main', when: 'on main' };

export const protectedBranch: Rule<PushSettings> = {
  id: 'protected-branch',
  action: 'deny',
  scope: pushScope,
  reason: 'A push to a protected branch skips review, and cannot be taken back once others have fetched it.',
  instead: 'Push a branch of your own (git switch -c NAME && git push -u origin NAME) and open a pull request.',
  examples: {
    stops: [
      'git push origin HEAD:main',
      'git push --all',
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
  match(effect, { settings, isOn }) {
    if (effect.kind !== 'push') return;
    // One stop, and one approval, is enough.
    if (isOn('push-guard/protected-history') && protectedPush(effect, settings, 'rewrites')) return;
    return protectedPush(effect, settings, 'all');
  },
};

const alone = {
  settings: { 'push-guard': { rules: { 'protected-branch': 'off' } } },
  when: 'with protected-branch off',
};

export const protectedHistory: Rule<PushSettings> = {
  id: 'protected-history',
  action: 'deny',
  reason: 'Deleting or force-pushing a protected branch takes commits away from everyone who relies on it.',
  instead: 'Undo commits with git revert, which keeps the history, and leave the branch in place.',
  examples: {
    stops: ['git push origin --delete main', { command: 'git push --force-with-lease origin main', ...alone }],
    passes: ['git push --force-with-lease origin feature', { command: 'git push origin main', ...alone }],
  },
  match(effect, { settings, isOn }, call) {
    if (effect.kind === 'host-update' && effect.rewrites) {
      // While it is on, the rule for changes through the server's API asks before every one.
      if (isOn(isMcpRequest(call) ? 'push-guard/merge-by-mcp' : 'push-guard/merge-on-github')) return;
      const what = protectedUpdate(effect, settings);
      return what && { what, action: 'ask' };
    }
    return effect.kind === 'push' ? protectedPush(effect, settings, 'rewrites') : undefined;
  },
};

export const unknownDestination: Rule<PushSettings> = {
  id: 'unknown-destination',
  action: 'ask',
  reason: 'If Belay cannot tell where a push goes, it could update a protected branch.',
  instead: 'Write out the name of the branch: git push origin NAME.',
  examples: {
    stops: ['git push origin "HEAD:$TARGET"', 'cd "$CHECKOUT" && git push'],
    passes: ['git push origin "HEAD:fix/$TICKET"', 'git push "$REMOTE" feature'],
  },
  match(effect, { settings, isOn }) {
    if (effect.kind !== 'push') return;
    const plan = new PushPlan(effect);
    const globs = protectedOn(plan.remote, effect.site, settings);
    // A branch that the command has just made is not one of those that were there to protect.
    const branchesOf = (some: PushPlan): string[] =>
      some
        .updates()
        .filter((update) => isOn('push-guard/protected-branch') || some.rewrites(update))
        .flatMap(({ destination }) => (plan.refs.created.has(destination) ? [] : (branchIn(destination) ?? [])));
    const unknown = branchesOf(plan).find((branch) => mayBeProtected(branch, globs));
    if (unknown) return `This would push to ${unknown}, which could be a protected branch`;
    // A push that may be skipped itself is assumed to be in the same branch of the script as the switch.
    const heads = effect.site.certain ? plan.refs.headOf(effect.site.repo).otherwise : [];
    const possible = heads
      .flatMap((head) => branchesOf(new PushPlan(effect, head)))
      .find((branch) => isProtected(branch, globs));
    return (
      possible &&
      `This would push to ${possible}, a protected branch, if the branch switch before it fails or is skipped`
    );
  },
};

export const hostUpdate: Rule<PushSettings> = {
  id: 'merge-on-github',
  action: 'ask',
  scope: mergeScope,
  reason:
    "Merging a pull request, or moving a branch through the git host's API, changes a protected branch without a push.",
  instead: 'Leave the pull request open for the user to merge.',
  examples: {
    stops: [
      'gh pr merge 42 --squash',
      'glab mr merge 42',
      'gh api -X PATCH repos/acme/shop/git/refs/heads/main -f sha=1a2b3c4',
    ],
    passes: ['gh pr create --base main --fill', 'gh api repos/acme/shop/git/refs/heads/main'],
  },
  match(effect, { settings }, call) {
    if (effect.kind === 'host-update' && !isMcpRequest(call)) return protectedUpdate(effect, settings);
  },
};

const pushFiles = (branch: string): { tool: string; input: Record<string, string> } => ({
  tool: 'mcp__github__push_files',
  input: { owner: 'acme', repo: 'shop', branch },
});

export const mergeByMcp: Rule<PushSettings> = {
  id: 'merge-by-mcp',
  action: 'ask',
  scope: mergeScope,
  reason: "A git host's MCP tool can merge into a protected branch, or commit to it, without a push.",
  instead: 'Commit to a branch of your own, and leave the pull request open for the user to merge.',
  examples: { stops: [pushFiles('main')], passes: [pushFiles('feature')] },
  match(effect, { settings }, call) {
    if (effect.kind === 'host-update' && isMcpRequest(call)) return protectedUpdate(effect, settings);
  },
};
