import { dirname } from 'node:path';
import type { Effect, Remove } from '../../../core/effect.ts';
import type { Rule } from '../../../core/rule.ts';
import { isInside } from '../../../lib/files.ts';
import type { GitEffect } from '../../../lib/git/actions.ts';
import { memoize } from '../../../lib/memoize.ts';
import { addedRoots, isInProject, realEntry, realPath } from '../../../lib/paths/paths.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { exceptOwnWork, type OwnWork } from '../../../workspace/authors/own-work.ts';
import { isForced, pathsCleanedBy } from '../../../workspace/drops/cleaned.ts';
import { contentScope, removalScope } from '../scopes.ts';
import { Losses } from './losses.ts';
import { allCommitted, listed, UNKNOWN_REPOSITORY } from './wording.ts';

export const cleanUntracked: Rule = {
  id: 'git-clean',
  action: 'ask',
  scope: contentScope,
  reason: 'git clean deletes untracked files, which git cannot restore.',
  instead: 'Delete only the files that you created, by name, or stash them all with git stash -u.',
  examples: {
    stops: ['git clean -fd', { command: 'git clean -fdx', ...allCommitted, when: 'with an ignored .env' }],
    passes: ['git clean -n', 'git clean -fdX dist', { command: 'git clean -fd', ...allCommitted }],
  },
  match(effect, context, call) {
    if (effect.kind !== 'clean') return;
    const { place } = context;
    const { cwd, repo, earlier } = effect.site;
    if (!isForced(effect)) return;
    if (!cwd) return `This would delete untracked files ${UNKNOWN_REPOSITORY}`;
    if (repo.madeBy) return;
    return exceptOwnWork(call, context, ({ hasFile: isOwn }) => {
      const subjects = pathsCleanedBy(effect);
      const lost = new Losses(place, earlier, { leaves: 'tracked', isOwn }).under(subjects);
      if (lost.length > 0)
        return { what: `This would delete ${listed(lost, place)}, which git cannot restore`, subjects };
    });
  },
};

const worktree = 'git worktree add -q -b spike ../spike';

export const removeWorktree: Rule = {
  id: 'remove-worktree',
  action: 'ask',
  scope: contentScope,
  reason: 'Removing a worktree or submodule by force deletes its uncommitted work.',
  instead: 'Commit or stash the work there, then remove it without --force.',
  examples: {
    stops: [
      {
        command: 'git worktree remove --force ../spike',
        setup: `${worktree} && echo idea >../spike/notes.md`,
        when: 'with a new file in it',
      },
    ],
    passes: [{ command: 'git worktree remove --force ../spike', setup: worktree, when: 'with no changes in it' }],
  },
  match(effect, context, call) {
    if (effect.kind !== 'drop-checkout') return;
    const { place } = context;
    const paths = effect.paths();
    if (!paths) return 'This would force-remove a worktree that Belay cannot identify';
    return exceptOwnWork(call, context, ({ hasFile: isOwn }) => {
      // Git deletes ignored files without --force too.
      const lost = new Losses(place, effect.site.earlier, { leaves: 'ignored', isOwn }).under(paths);
      if (lost.length > 0)
        return { what: `This would delete the uncommitted work in ${listed(lost, place)}`, subjects: lost };
    });
  },
};

function removesTree(effect: Effect): effect is Remove {
  return effect.kind === 'remove' && effect.recursive && !effect.movedTo;
}

interface Batch {
  /** How many git commands come before it. */
  steps: number;
  targets: string[];
}

/** Removals with no git command between them see the same files, so git is asked once for them all. */
function lostIn(effects: readonly Effect[], place: Place, own: OwnWork): string[] {
  const batches: Batch[] = [{ steps: 0, targets: [] }];
  const steps: GitEffect[] = [];
  const moves: Remove[] = [];
  for (const effect of effects) {
    if ('site' in effect) batches.push({ steps: steps.push(effect), targets: [] });
    else if (effect.kind === 'remove' && effect.movedTo) moves.push(effect);
    else if (removesTree(effect)) {
      const movedIn = moves.filter(({ movedTo = '' }) => isInside(movedTo, effect.path));
      batches.at(-1)?.targets.push(...[effect, ...movedIn].map(({ path }) => path));
    }
  }
  // `find` can name thousands of files, in far fewer folders.
  const isOurs = memoize((folder: string) => isInProject(folder, place));
  const project = realPath(place.project, place);
  const topOf = (folder: string): string =>
    isInside(folder, project) ? project : (addedRoots(place).find((root) => isInside(folder, root)) ?? project);
  return batches.flatMap((batch) => {
    const targets = batch.targets.map((path) => realEntry(path, place));
    const losses = new Losses(place, () => steps.slice(0, batch.steps), { topOf, isOwn: own.hasFile });
    return losses.under(targets.filter((path) => isOurs(dirname(path)) || isOurs(path)));
  });
}

export const removeWork: Rule = {
  id: 'remove-work',
  action: 'ask',
  scope: removalScope,
  reason: 'Git cannot restore uncommitted changes, untracked files or ignored files after they are deleted.',
  instead: 'Delete only the files that you created, by name, or commit or stash the work first.',
  examples: {
    stops: [
      'rm -rf src',
      "find src -name '*.ts' -delete",
      {
        command: 'rm -rf data',
        setup: 'mkdir data && echo 1 >data/shop.db && echo data >>.gitignore',
        when: 'with an ignored database in it',
      },
    ],
    passes: ['rm -rf node_modules dist', 'rm -rf docs', 'rm src/draft.ts', { command: 'rm -rf src', ...allCommitted }],
  },
  matchCall(effects, context, call) {
    if (!effects.some(removesTree)) return;
    return exceptOwnWork(call, context, (own) => {
      const lost = lostIn(effects, context.place, own);
      if (lost.length > 0) return `This would delete ${listed(lost, context.place)}, which git cannot restore`;
    });
  },
};
