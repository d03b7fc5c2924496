import type { GitAction, HostUpdate } from '../../../lib/git/actions.ts';
import { branchIn } from '../../../lib/git/names.ts';
import { parseRefspec } from '../../../lib/git/refspec.ts';
import { hostUpdate } from '../../git/forge-api.ts';
import { flag } from '../../operands.ts';
import { GitCall } from './git-call.ts';

/** The commands that can discard work, and `push`. */
export const JUDGED_ELSEWHERE =
  /^(?:branch|checkout(?:-index)?|clean|filter-(?:branch|repo)|push|read-tree|reflog|reset|restore|stash|switch|worktree)$/;

function discards(action: GitAction): boolean {
  if (action.kind === 'restore') return action.to !== 'index';
  if (action.kind === 'clean') return action.forced;
  if (action.kind === 'unstash') return !action.applies;
  if (action.kind === 'set-ref') return action.abandons;
  return ['drop-checkout', 'expire-reflog', 'rewrite-history'].includes(action.kind);
}

/** Only the branches that a push names can be known. */
function updatesBy(action: GitAction): HostUpdate[] {
  if (action.kind !== 'push') return [];
  return action.refspecs.map(parseRefspec).map(({ source, destination = source, force }) => {
    const rewrites = force || action.force || !source || Boolean(action.leases?.length);
    return hostUpdate(source ? 'push to' : 'delete', branchIn(destination) ?? destination, rewrites);
  });
}

/** A git command in a container or on another machine. Its repository cannot be asked, so only its verb counts. */
export class GitCallElsewhere extends GitCall {
  override emit(...actions: GitAction[]): undefined {
    const takesSide = this.args.some(({ text }) => text === '--ours' || text === '--theirs');
    if (!takesSide && actions.some(discards)) flag(this.call, 'discard-work', this.call.args);
    super.emit(...actions.flatMap(updatesBy));
  }

  override in(): GitCall {
    return this;
  }

  override pathOf(): undefined {
    return undefined;
  }

  override submodules(): string[] {
    return [];
  }
}
