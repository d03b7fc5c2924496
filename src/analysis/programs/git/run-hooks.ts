import type { Parsed } from '../../options.ts';
import { isOn } from './arguments.ts';
import type { GitCall } from './git-call.ts';

/** The variables that turn off husky, lefthook, overcommit and simple-git-hooks. */
const SKIP_VARIABLES =
  /^(?:HUSKY=0|HUSKY_SKIP_HOOKS=1|LEFTHOOK=(?:0|false)|OVERCOMMIT_DISABLE=1|SKIP_SIMPLE_GIT_HOOKS=1)$/;

/** Notes that a command runs hooks, and what would skip them. */
export function runHooks(git: GitCall, parsed: Parsed, hooks: string, flags = '--no-verify'): undefined {
  const variables = Object.entries(git.call.env).map(([name, { text }]) => `${name}=${text}`);
  const skippedBy = isOn(parsed, flags) ? '--no-verify' : variables.find((variable) => SKIP_VARIABLES.test(variable));
  git.emit({ kind: 'run-hooks', hooks: hooks.split(' '), skippedBy });
}
