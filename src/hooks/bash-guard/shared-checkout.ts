import { join } from 'node:path';
import { refsAt } from '../../analysis/git/replay-refs.ts';
import { workAt, workToCommitAt } from '../../analysis/git/replay-work.ts';
import type { WorkFile } from '../../analysis/git/work.ts';
import type { Effect } from '../../core/effect.ts';
import type { Example, Rule } from '../../core/rule.ts';
import type { At, Commit, Stash, Switch } from '../../lib/git/actions.ts';
import { STAGE_SCOPES } from '../../lib/git/status.ts';
import { otherSessionsWork } from '../../workspace/authors/other-sessions.ts';
import { runningSessions } from '../../workspace/turns/sessions.ts';
import { listed } from './git/wording.ts';

type Taking = At<Commit | Stash | Switch>;

const VERBS = { commit: 'commit', stash: 'stash', switch: 'switch the branch under' };

const mayTakeWork = (effect: Effect): effect is Taking => Object.hasOwn(VERBS, effect.kind);
const isChanged = ({ head, index, tree }: WorkFile): boolean => index !== head || tree !== head;

function filesTakenBy(effect: Taking): WorkFile[] {
  const { site } = effect;
  if (effect.kind === 'commit')
    return (workToCommitAt(site)?.files ?? []).filter(
      ({ path, head, index }) => index !== head && (effect.only?.(path) ?? true),
    );
  if (effect.kind === 'switch' && !effect.detach && effect.to === refsAt(site).branchOf(site.repo)) return [];
  const changed = (workAt(site, effect.kind === 'stash' ? effect.takes : 'untracked')?.files ?? []).filter(isChanged);
  if (effect.kind === 'switch') return changed.filter(({ status }) => status !== 'ignored');
  const reach = STAGE_SCOPES.indexOf(effect.takes);
  return changed.filter(({ path, status }) => STAGE_SCOPES.indexOf(status) <= reach && effect.paths(path));
}

const besideAnother = (command: string): Example => ({
  command,
  when: 'while another session is writing cart.ts',
  setup: `turns=~/.claude/belay/sessions/other/turns.v1; mkdir -p $turns
    printf '{"id":"other","projects":["%s"]}' "$PWD" >$turns/session.json
    printf '{"kind":"call","time":%s000,"call":{"scope":"named","named":["%s"]}}\\n' $(date +%s) "$PWD/cart.ts" >$turns/0-0.jsonl
    touch cart.ts`,
});

export const sharedCheckout: Rule = {
  id: 'shared-checkout',
  action: 'ask',
  reason:
    'A commit, stash or switch of branch can take the uncommitted files of another session that is still at work in the same checkout.',
  instead: 'Commit or stash only your own files, by name. For another branch, use a worktree of your own.',
  examples: {
    stops: ['git add -A && git commit -m Fix', 'git stash -u', 'git switch -c topic'].map(besideAnother),
    passes: ['git add src/app.ts && git commit -m Fix', 'git worktree add ../topic'].map(besideAnother),
  },
  match(effect, context) {
    if (!mayTakeWork(effect) || !effect.site.cwd || effect.where) return;
    const { place, session } = context;
    const others = runningSessions(place).filter(({ id }) => id !== session);
    if (others.length === 0) return;
    const { repo } = effect.site;
    const paths = filesTakenBy(effect).map(({ path }) => join(repo.root, path));
    const theirs = otherSessionsWork(paths, others, repo, place);
    if (theirs.length > 0)
      return `This would ${VERBS[effect.kind]} the uncommitted work of another session that is still running: ${listed(theirs, place)}`;
  },
};
