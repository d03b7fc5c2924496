import { dirname } from 'node:path';
import type { Effect, Remove } from '../../../core/effect.ts';
import type { Rule } from '../../../core/rule.ts';
import { isInside } from '../../../lib/files.ts';
import type { GitEffect } from '../../../lib/git/actions.ts';
import { memoize } from '../../../lib/memoize.ts';
import { isInProject, realEntry, realPath } from '../../../lib/paths/paths.ts';
import type { Place } from '../../../lib/paths/place.ts';
import { Losses } from './losses.ts';
import { allCommitted, listed } from './wording.ts';

function removesTree(effect: Effect): effect is Remove {
  return effect.kind === 'remove' && effect.recursive && !effect.movedTo;
}

interface Batch {
  /** How many git commands come before it. */
  steps: number;
  targets: string[];
}

/** Removals with no git command between them see the same files, so git is asked once for them all. */
function lostIn(effects: readonly Effect[], place: Place): string[] {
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
  return batches.flatMap((batch) => {
    const targets = batch.targets.map((path) => realEntry(path, place));
    const losses = new Losses(place.env, () => steps.slice(0, batch.steps), { top: realPath(place.project, place) });
    return losses.under(targets.filter((path) => isOurs(dirname(path)) || isOurs(path)));
  });
}

export const removeWork: Rule = {
  id: 'remove-work',
  action: 'ask',
  reason: 'Changed files, untracked ones, and ignored ones that no build makes again cannot be restored once removed.',
  instead: 'Delete by name the files that you made yourself, or commit or stash the work first.',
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
  matchCall(effects, { place }) {
    if (!effects.some(removesTree)) return;
    const lost = lostIn(effects, place);
    if (lost.length > 0) return `This would delete ${listed(lost, place)}, which git could not bring back`;
  },
};
