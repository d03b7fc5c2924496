import { join } from 'node:path';
import { workAt } from '../../../analysis/git/replay-work.ts';
import type { Rule } from '../../../core/rule.ts';
import type { At, Restore, Site, Stash, Step, Unstash } from '../../../lib/git/actions.ts';
import { hiddenEdits } from '../../../lib/git/hidden-edits.ts';
import { appliesCleanly, storedStashes } from '../../../lib/git/stashes.ts';
import { type OwnWork, ownWorkOf } from '../../undo/own-work/own-work.ts';
import { isOwnChange, isOwnStash } from './own-work.ts';
import { allCommitted, listed, UNKNOWN_REPOSITORY } from './wording.ts';

function overwrittenBy(restore: At<Restore>, own: OwnWork): string[] {
  const work = workAt(restore.site, 'tracked');
  if (!work) return [];
  // To restore a file in conflict is to take one side.
  const files = work.files.filter((file) => restore.whole || !file.conflicted);
  const before = files.map((file) => work.unsavedVersions(file));
  work.apply(restore);
  return files
    .filter((file, place) => before[place]?.some((version) => version !== file.index && version !== file.tree))
    .filter((file) => !isOwnChange(file, restore.site.repo, own))
    .map(({ path }) => join(restore.site.repo.root, path));
}

/** A stash does not save these edits, and then resets them with the rest. */
function hiddenEditsLost({ paths, site }: At<Restore> | At<Stash>, own: OwnWork): string[] {
  const edited = site.cwd ? hiddenEdits(site.repo, 'assume-unchanged') : [];
  return edited
    .filter((path) => paths(path))
    .map((path) => join(site.repo.root, path))
    .filter((path) => !own.hasFile(path));
}

export const discardChanges: Rule = {
  id: 'discard-changes',
  action: 'ask',
  reason: 'Git keeps no copy of uncommitted changes that a reset, checkout or restore overwrites.',
  instead: 'Use git stash instead, so that the changes can be restored.',
  examples: {
    stops: ['git reset --hard', 'git checkout -- src/app.ts', 'git restore .', 'git switch --discard-changes main'],
    passes: [
      'git restore README.md',
      'git restore --staged .',
      'git stash && git reset --hard',
      { command: 'git reset --hard', ...allCommitted },
    ],
  },
  match(effect, context, call) {
    if (effect.kind !== 'stash' && (effect.kind !== 'restore' || effect.to === 'index')) return;
    const hidden = hiddenEditsLost(effect, ownWorkOf(call, context));
    if (hidden.length > 0)
      return {
        what: `This would discard the changes to ${listed(hidden, context.place)}, which git hides as assume-unchanged`,
        instead:
          'Run git update-index --no-assume-unchanged on them in a separate call, so that git stash can save them.',
      };
    if (effect.kind === 'stash') return;
    if (!effect.site.cwd) return `This would discard uncommitted changes ${UNKNOWN_REPOSITORY}`;
    const lost = overwrittenBy(effect, ownWorkOf(call, context));
    if (lost.length > 0) return `This would discard the uncommitted changes to ${listed(lost, context.place)}`;
  },
};

const CHANGES_FILES = ['write', 'switch', 'merge', 'cherry-pick'];

/** Whether a pop or an apply would fail. Undefined where that depends on what the command line does first. */
function wouldFail({ entry, site }: At<Unstash>): boolean | undefined {
  const stash = entry === 'all' ? undefined : workAt(site, 'tracked')?.stashAt(entry);
  if (typeof stash !== 'number' || site.earlier().some(({ kind }) => CHANGES_FILES.includes(kind))) return undefined;
  return !appliesCleanly(site.repo, stash);
}

/** A pop or apply that fails keeps its stash. That counts where the drop may run all the same, as after `;` or `||`. */
function afterFailures({ site, followsApply }: At<Unstash>): Site {
  const fails = (step: Step): boolean => {
    if (step.kind !== 'unstash' || !step.applies) return false;
    if (step.failureIgnored || !site.certain) return wouldFail(step) ?? true;
    return !followsApply && wouldFail(step) === true;
  };
  return { ...site, earlier: () => site.earlier().filter((step) => !fails(step)) };
}

function countLostStashes(entry: Unstash['entry'], site: Site, own: OwnWork): number {
  const work = workAt(site, 'tracked');
  if (!work) return 0;
  const count = work.stashes.length + storedStashes(site.repo).length;
  const places = entry === 'all' ? Array.from({ length: count }, (_, place) => place) : [entry];
  return places
    .map((place) => work.stashAt(place))
    .filter((stash) => !work.holds(stash) && !isOwnStash(stash, site, own)).length;
}

const stashed = { setup: 'git stash -q', when: 'with a stash' };

export const dropStash: Rule = {
  id: 'drop-stash',
  action: 'ask',
  reason: 'A stash often holds the only copy of its changes.',
  instead: 'Leave the stash where it is, or apply its changes with git stash pop.',
  examples: {
    stops: [
      { command: 'git stash drop', ...stashed },
      { command: 'git stash clear', ...stashed },
      'git stash && git stash drop',
      'git stash && git pull; git stash pop || git stash drop',
    ],
    passes: [
      { command: 'git stash pop', ...stashed },
      { command: 'git stash drop', setup: 'git stash -q && git stash apply -q', when: 'once it has been applied' },
    ],
  },
  match(effect, context, call) {
    if (effect.kind !== 'unstash' || effect.applies) return;
    if (!effect.site.cwd) return `This would drop stashed changes ${UNKNOWN_REPOSITORY}`;
    const own = ownWorkOf(call, context);
    const lost = Math.max(
      ...[effect.site, afterFailures(effect)].map((site) => countLostStashes(effect.entry, site, own)),
    );
    if (lost > 0)
      return `This would drop ${lost === 1 ? 'a stash' : `${lost} stashes`} whose changes are not saved anywhere else`;
  },
};
