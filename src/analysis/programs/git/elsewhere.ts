import type { GitAction } from '../../../lib/git/actions.ts';
import { flag } from '../../operands.ts';
import { GitCall } from './git-call.ts';

/** The commands that can discard work. */
export const DISCARDING = /^(?:branch|checkout(?:-index)?|clean|read-tree|reflog|reset|restore|stash|switch|worktree)$/;

function discards(action: GitAction): boolean {
  if (action.kind === 'restore') return action.to !== 'index';
  if (action.kind === 'clean') return action.forced;
  if (action.kind === 'unstash') return !action.applies;
  if (action.kind === 'set-ref') return action.abandons;
  return action.kind === 'drop-checkout' || action.kind === 'expire-reflog';
}

/** A git command in a container or on another machine. Its repository cannot be asked, so only its verb counts. */
export class GitCallElsewhere extends GitCall {
  override emit(...actions: GitAction[]): undefined {
    const takesSide = this.args.some(({ text }) => text === '--ours' || text === '--theirs');
    if (!takesSide && actions.some(discards)) flag(this.call, 'discard-work', this.call.args);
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
