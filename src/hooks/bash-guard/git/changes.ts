import { join } from 'node:path';
import { workAt } from '../../../analysis/git/replay-work.ts';
import type { Match, Rule } from '../../../core/rule.ts';
import type { At, Restore, Stash } from '../../../lib/git/actions.ts';
import { hiddenEdits } from '../../../lib/git/hidden-edits.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { exceptOwnWork, type OwnWork } from '../../../workspace/authors/own-work.ts';
import { type LostStash, stashesLostBy } from '../../../workspace/drops/stashes.ts';
import { commitScope, contentScope } from '../scopes.ts';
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
    .map(({ path }) => join(restore.site.repo.root, path))
    .filter((path) => !own.hasFile(path));
}

/** A stash does not save these edits, and then resets them with the rest. */
function hiddenEditsLost({ paths, site }: At<Restore> | At<Stash>, own: OwnWork): string[] {
  const edited = site.cwd ? hiddenEdits(site.repo, 'assume-unchanged') : [];
  return edited
    .filter((path) => paths(path))
    .map((path) => join(site.repo.root, path))
    .filter((path) => !own.hasFile(path));
}

function changesLostBy(effect: At<Restore> | At<Stash>, own: OwnWork, place: Place): string | Match | undefined {
  const hidden = hiddenEditsLost(effect, own);
  if (hidden.length > 0)
    return {
      what: `This would discard the changes to ${listed(hidden, place)}, which git hides as assume-unchanged`,
      subjects: [...hidden, ...(effect.kind === 'restore' ? overwrittenBy(effect, own) : [])],
      instead:
        'Run git update-index --no-assume-unchanged on them in a separate call, so that git stash can save them.',
    };
  if (effect.kind === 'stash') return;
  if (!effect.site.cwd) return `This would discard uncommitted changes ${UNKNOWN_REPOSITORY}`;
  const lost = overwrittenBy(effect, own);
  if (lost.length > 0)
    return { what: `This would discard the uncommitted changes to ${listed(lost, place)}`, subjects: lost };
}

export const discardChanges: Rule = {
  id: 'discard-changes',
  action: 'ask',
  scope: contentScope,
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
    return exceptOwnWork(call, context, (own) => changesLostBy(effect, own, context.place));
  },
};

const stashed = { setup: 'git stash -q', when: 'with a stash' };

export const dropStash: Rule = {
  id: 'drop-stash',
  action: 'ask',
  scope: commitScope,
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
    return exceptOwnWork(call, context, (own) => {
      const isOwn = (stash: LostStash): boolean =>
        Array.isArray(stash)
          ? stash.every(({ path }) => own.hasFile(join(effect.site.repo.root, path)))
          : own.hasCommits(stash);
      const outcomes = stashesLostBy(effect).map((stashes) => stashes.filter((each) => !isOwn(each)));
      const lost = Math.max(...outcomes.map(({ length }) => length));
      if (!(lost > 0)) return;
      return {
        what: `This would drop ${lost === 1 ? 'a stash' : `${lost} stashes`} whose changes are not saved anywhere else`,
        subjects: outcomes
          .flat()
          .flatMap((stash) =>
            Array.isArray(stash) ? stash.map(({ path }) => join(effect.site.repo.root, path)) : stash.commit,
          ),
      };
    });
  },
};
