import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { composedBy } from '../../core/runtime/written.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { orUndefined } from '../../lib/values.ts';

// No hook runs between the parts of one command, so a file that it writes and commits is committed as written.

interface Memory {
  committed?: string[];
}

export function noteCommitted(call: ToolCall, { remember }: Context): undefined {
  const committed = call.effects().some(({ kind }) => kind === 'commit') ? composedBy(call) : [];
  if (committed.length > 0) remember({ committed } satisfies Memory);
}

/** Whether a file comes from such a command, and is in the latest commit. It says so once. */
export function wasCommitted(file: string, { place, recall, remember }: Context): boolean {
  const { committed = [] } = recall<Memory>() ?? {};
  const cwd = committed.includes(file) && checkoutOf(file)?.root;
  if (!cwd) return false;
  remember({ committed: committed.filter((each) => each !== file) } satisfies Memory);
  const changes = ['diff-tree', '--root', '-r', 'HEAD', '--', `:(literal)${file}`];
  return !!orUndefined(() => askGit({ cwd, env: place.env }, changes));
}
