import { dirname, resolve } from 'node:path';
import type * as Published from 'belay';
import { applyToRefs } from '../../analysis/git/replay-refs.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { pathIn } from '../../lib/git/pathspec.ts';
import { Refs } from '../../lib/git/refs.ts';
import { Repositories } from '../../lib/git/repositories.ts';
import { literalPathspecs } from '../../lib/git/status.ts';
import { memoize } from '../../lib/memoize.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';

/** All of a call's rules share these, so that git is asked each question once. */
const repositoriesOf = memoize((_call: ToolCall) => memoize((place: Place) => new Repositories(place.env)));
const storedRefsOf = memoize(Refs.storedIn);

function folderOf(effect: Effect | undefined, place: Place): string | undefined {
  if (!effect) return place.cwd;
  if (effect.where) return undefined;
  if ('site' in effect) return effect.site.cwd;
  if (effect.kind === 'run') return effect.cwd;
  return 'path' in effect && effect.path ? dirname(effect.path) : place.cwd;
}

/** The branch that is checked out where an effect happens, after the git commands that come before it. */
function branchAt(effect: Effect | undefined, call: ToolCall, place: Place): string | undefined {
  const typed = folderOf(effect, place);
  if (!typed) return undefined;
  const folder = realPath(typed, place);
  const effects = call.effectsWithRemoteFiles();
  const steps = effects.slice(0, effect ? effects.indexOf(effect) : 0).filter((earlier) => 'site' in earlier);
  // The command line may have made a nearer repository or worktree.
  const top = checkoutOf(folder)?.root;
  const isNearer = (root: string): boolean => isInside(folder, root) && (!top || isInside(root, top));
  const sites = [...steps, ...(effect && 'site' in effect ? [effect] : [])].map(({ site }) => site);
  const repo = sites.findLast((site) => isNearer(site.repo.root))?.repo ?? repositoriesOf(call)(place).around(folder);
  const refs = steps.length > 0 ? storedRefsOf(repo).copy() : storedRefsOf(repo);
  for (const step of steps) if (step.site.repo.commonDir === repo.commonDir) applyToRefs(step, refs);
  return refs.branchOf(repo);
}

function isTracked(typed: string, call: ToolCall, place: Place): boolean {
  const path = realPath(typed, place);
  const repo = repositoriesOf(call)(place).around(path);
  return Boolean(repo.ask(['ls-files', '--', ...literalPathspecs([pathIn(repo.root, path)])]));
}

/** What a user's rule is given beside an effect, or beside the whole call. */
export function ruleContext(context: Context, call: ToolCall, effect?: Effect): Published.RuleContext {
  const { place } = context;
  return {
    ...context,
    get branch() {
      return branchAt(effect, call, place);
    },
    isTracked: (path) => path !== undefined && isTracked(resolve(place.project, path), call, place),
    matches: (path, ...globs) => path !== undefined && matchesGlobs(resolve(place.project, path), globs.flat(), place),
  };
}
