import { join } from 'node:path';
import type * as Published from 'belay';
import { PushPlan } from '../../analysis/git/push-plan.ts';
import { refsAt } from '../../analysis/git/replay-refs.ts';
import { workToCommitAt } from '../../analysis/git/replay-work.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import type { At, Commit, Push } from '../../lib/git/actions.ts';
import { branchIn } from '../../lib/git/names.ts';
import { lazy, memoize } from '../../lib/memoize.ts';

type PublishedAs<Kind> = Extract<Published.Effect, { kind: Kind }>;

/** Agents name MCP tools in different ways, and a rule gets Claude Code's way from all of them. */
export function toolEffectOf(call: ToolCall): PublishedAs<'tool'> {
  const mcp = call.operations().find((operation) => operation.kind === 'mcp');
  return { kind: 'tool', name: mcp ? `mcp__${mcp.name}` : call.tool, input: call.input };
}

function commitEffectOf({ site, only, amend, message }: At<Commit>): PublishedAs<'commit'> {
  const branch = lazy(() => site.cwd && refsAt(site).branchOf(site.repo));
  const files = lazy(() =>
    ((site.cwd && workToCommitAt(site)?.files) || [])
      .filter((file) => file.index !== file.head && (only?.(file.path) ?? true))
      .map((file) => join(site.repo.root, file.path)),
  );
  return {
    kind: 'commit',
    amend,
    get message() {
      return message?.();
    },
    get branch() {
      return branch();
    },
    get files() {
      return files();
    },
  };
}

function pushEffectOf(push: At<Push>): PublishedAs<'push'> {
  const plan = lazy(() => new PushPlan(push));
  const refs = lazy(() =>
    plan()
      .updates()
      .map((update) => ({
        name: update.destination,
        branch: branchIn(update.destination),
        force: update.source !== undefined && plan().rewrites(update),
        delete: update.source === undefined,
      })),
  );
  return {
    kind: 'push',
    get remote() {
      return plan().remote;
    },
    get refs() {
      return refs();
    },
    get force() {
      return refs().some((ref) => ref.force);
    },
    get delete() {
      return refs().some((ref) => ref.delete);
    },
  };
}

/** An effect as belay.d.ts describes it. Git is asked nothing until a rule reads a field that needs it. */
export const publishedEffect = memoize((effect: Effect): Published.Effect => {
  if (effect.kind === 'commit') return commitEffectOf(effect);
  if (effect.kind === 'push') return pushEffectOf(effect);
  // The kinds that belay.d.ts does not list go along as they are.
  return effect as Published.Effect;
});
